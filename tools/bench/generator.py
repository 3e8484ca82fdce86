# The shell loop's generator: a small input for wallbreak, from a seed.
import random, sys

random.seed(sys.argv[1])
height, width = random.randint(2, 8), random.randint(2, 8)
cells = random.choices(".#", k=height * width - 2) + ["S", "G"]
random.shuffle(cells)
print(height, width, random.randint(0, 3))
for row in range(height):
    print("".join(cells[row * width:][:width]))
