package gridproof;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;

/**
 * The server for Java, which cannot fork. Each run gets a class loader and streams of its own. Its
 * arguments are the program's class path, its main class and its own arguments. fork_server.ts
 * describes the protocol. If a run cannot be like an ordinary one, the server ends with no reply.
 */
public class Server {
  /** The program gets these in place of FileDescriptor's, so that closing one ends only its own run. */
  public static FileDescriptor in, out, err;

  private static final int CLASS = 7, FIELD = 9, METHOD = 10, LONG = 5, DOUBLE = 6, TEXT = 1;
  /** The length of each other kind of entry in a class file's constant pool, by its tag. */
  private static final int[] LENGTHS = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
  private static final String REDIRECTED = "java/lang/System.exit|java/io/FileDescriptor.(in|out|err)";
  /** These reach beyond one run. */
  private static final String REFUSED = "java/lang/Runtime.addShutdownHook|java/lang/System.console"
      + "|java/lang/Thread.setDefaultUncaughtExceptionHandler";
  private static final long PATIENCE_MS = 500;

  private static final Map<String, byte[]> classes = new HashMap<>();
  private static final ThreadGroup threads = new ThreadGroup("main");
  private static Closeable[] streams;
  private static volatile int status;
  private static volatile boolean hasExited;
  private static volatile long writtenAtExit;

  public static void main(String[] args) throws Exception {
    InputStream requests = new FileInputStream("/dev/fd/3");
    OutputStream replies = new FileOutputStream("/dev/fd/4");
    Locale locale = Locale.getDefault();
    while (requests.read() >= 0) {
      long began = System.nanoTime(), heapBefore = usedHeap();
      Locale.setDefault(locale);
      openStreams();
      run(args);
      closeStreams();
      // A `finally` has flushed what System.exit would have lost.
      if (hasExited && written() != writtenAtExit) giveUp();
      // The process's own time and memory would be those of its compilers and of earlier runs too.
      long microseconds = (System.nanoTime() - began) / 1000;
      long kibibytes = Math.max(0, usedHeap() - heapBefore) >> 10;
      replies.write((((status & 255) << 8) + " " + microseconds + " " + kibibytes).getBytes());
    }
  }

  /** The program calls this in place of System.exit. What it prints as its thread unwinds is lost. */
  public static synchronized void exit(int code) throws IOException {
    closeStreams();
    if (!hasExited) {
      status = code;
      writtenAtExit = written();
    }
    hasExited = true;
    throw new Error("exit");
  }

  /** The bytes in the output, and in any files that a problem names. */
  private static long written() {
    return Arrays.stream(new File(".").listFiles()).mapToLong(File::length).sum() + new File("/dev/fd/1").length();
  }

  private static void run(String[] args) throws InterruptedException {
    status = 0;
    hasExited = false;
    new Thread(threads, () -> callMain(args), "main").start();
    for (Thread[] left = new Thread[1]; threads.enumerate(left) > 0;) {
      boolean isOver = hasExited || left[0].isDaemon();
      left[0].join(PATIENCE_MS);
      // The end of an ordinary run would have stopped this thread.
      if (isOver && left[0].isAlive()) giveUp();
    }
  }

  private static void callMain(String[] args) {
    ClassLoader loader = new ClassLoader() {
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = bytesOf(args[0], name);
        return defineClass(name, bytes, 0, bytes.length);
      }
    };
    Thread.currentThread().setContextClassLoader(loader);
    try {
      Method main = loader.loadClass(args[1]).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) Arrays.copyOfRange(args, 2, args.length));
    } catch (InvocationTargetException | Error fault) {
      if (!hasExited) status = 1;
      System.err.print("Exception in thread \"main\" ");
      (fault instanceof Error ? fault : fault.getCause()).printStackTrace();
    } catch (ReflectiveOperationException | RuntimeException unusualMain) {
      giveUp();
    }
  }

  private static void openStreams() throws IOException {
    FileInputStream input = new FileInputStream("/dev/fd/0");
    input.getChannel().position(0);
    // On ext4 the first close of an emptied file waits for the disk, unless the file is still empty.
    for (String path : Arrays.asList("/dev/fd/1", "/dev/fd/2")) new FileInputStream(path).close();
    FileOutputStream output = new FileOutputStream("/dev/fd/1", true);
    FileOutputStream errors = new FileOutputStream("/dev/fd/2", true);
    streams = new Closeable[] {input, output, errors};
    in = input.getFD();
    out = output.getFD();
    err = errors.getFD();
    String encoding = System.getProperty("stdout.encoding", Charset.defaultCharset().name());
    System.setIn(new BufferedInputStream(input));
    System.setOut(new PrintStream(new BufferedOutputStream(output, 128), true, encoding));
    System.setErr(new PrintStream(errors, true, encoding));
  }

  private static void closeStreams() throws IOException {
    for (Closeable stream : streams) stream.close();
  }

  private static synchronized byte[] bytesOf(String folder, String name) throws ClassNotFoundException {
    try {
      if (!classes.containsKey(name)) {
        classes.put(name, redirected(Files.readAllBytes(Paths.get(folder, name.replace('.', '/') + ".class"))));
      }
      return classes.get(name);
    } catch (IOException missing) {
      throw new ClassNotFoundException(name);
    }
  }

  /** A class file in which the REDIRECTED members are ours. Its constant pool gains our class. */
  private static byte[] redirected(byte[] file) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    int count = bytes.getChar(8), end = 10;
    int[] starts = new int[count];
    for (int entry = 1; entry < count; entry++) {
      int tag = file[end];
      starts[entry] = end + 1;
      end += 1 + (tag == TEXT ? 2 + bytes.getChar(end + 1) : LENGTHS[tag]);
      if (tag == LONG || tag == DOUBLE) entry++;
    }
    for (int start : starts) {
      if (start == 0 || file[start - 1] != FIELD && file[start - 1] != METHOD) continue;
      String member = nameAt(bytes, starts, start) + "." + nameAt(bytes, starts, start + 2);
      if (member.matches(REFUSED)) giveUp();
      if (member.matches(REDIRECTED)) bytes.putChar(start, (char) (count + 1));
    }
    bytes.putChar(8, (char) (count + 2));
    ByteArrayOutputStream changed = new ByteArrayOutputStream();
    DataOutputStream data = new DataOutputStream(changed);
    data.write(file, 0, end);
    data.writeByte(TEXT);
    data.writeUTF("gridproof/Server");
    data.writeByte(CLASS);
    data.writeShort(count);
    data.write(file, end, file.length - end);
    return changed.toByteArray();
  }

  /** The name of the class or the member whose entry's number stands at a place. */
  private static String nameAt(ByteBuffer bytes, int[] starts, int place) {
    int text = starts[bytes.getChar(starts[bytes.getChar(place)])];
    return new String(bytes.array(), text + 2, bytes.getChar(text));
  }

  private static long usedHeap() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  private static void giveUp() {
    Runtime.getRuntime().halt(0);
  }
}
