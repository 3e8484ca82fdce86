# The fork server for Python. Its arguments are the modules to import once, joined by commas, and
# then the program with its own arguments. fork_server.ts describes the protocol.
import atexit, gc, os, sys

REQUESTS, REPLIES = 3, 4

modules, sys.argv = sys.argv[1].split(","), sys.argv[2:]
source = sys.argv[0]
sys.path[0] = os.path.dirname(os.path.realpath(source))
with open(source, "rb") as file:
    code = compile(file.read(), source, "exec")
for module in modules:
    try:
        __import__(module)
    except Exception:
        pass  # The program meets this fault itself, if it comes that far.

server = sys.modules["__main__"]  # This keeps our own globals alive.
main = sys.modules["__main__"] = type(sys)("__main__")
main.__dict__.update(__file__=source, __builtins__=__builtins__, __annotations__={})


def run():
    """Gives the program's exit status."""
    try:
        exec(code, main.__dict__)
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) & 255
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException:
        sys.excepthook(*sys.exc_info())
        return 1
    return 0


def flush(*streams):
    for stream in streams:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def finish():
    """Does what a program can see of Python's own shutdown, which takes five times as long as a fork."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush(sys.stdout, sys.stderr)
    main.__dict__.clear()  # A file that was left open is written as it is dropped.
    flush(sys.__stdout__, sys.__stderr__)


folder = os.environ["GRIDPROOF_FOLDER"]
# A collection would touch every object, and so copy the pages that the fork shares.
if hasattr(gc, "freeze"):
    gc.freeze()
# Otherwise each request takes the processor from the judge, while another may stand idle.
try:
    os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
except (AttributeError, OSError):
    pass  # Only Linux has it, and not in every container.
while os.read(REQUESTS, 1):
    os.lseek(0, 0, os.SEEK_SET)
    os.chdir(folder)
    child = os.fork()
    if child == 0:
        try:
            os.close(REQUESTS)
            os.close(REPLIES)
            if "numpy.random" in sys.modules:
                sys.modules["numpy.random"].seed()  # Python's own random does this by itself.
            status = run()
            finish()
            os._exit(status)
        finally:
            os._exit(120)  # As Python does when its shutdown fails.
    _, status, used = os.wait4(child, 0)
    microseconds = 1e6 * (used.ru_utime + used.ru_stime)
    os.write(REPLIES, b"%d %d %d" % (status, microseconds, used.ru_maxrss))
