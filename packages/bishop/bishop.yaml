input: |
  N
  start
  goal
  board
values:
  N: 2..1500
  start: { cell: board, on: "." }
  goal: { cell: board, on: ".", not: start }
  board: { rows: N, columns: N, cells: ".#" }
time-limit: 6
memory-limit: 1024
samples: ../../fixtures/bishop
statement: statement.md
solutions:
  solutions/textbook.cpp: AC
  solutions/tuned.cpp: AC
  solutions/wrong/rescans.cpp: TLE
  solutions/wrong/steps.cpp: WA
