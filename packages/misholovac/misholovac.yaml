input: |
  M N
  maze
  P
  repeat P
    mouse cat
values:
  M: 1..50
  N: 1..50
  maze: { rows: M, columns: N, cells: ".X", once: "*" }
  P: 1..8
  mouse: { cell: maze, on: "." }
  cat: { cell: maze, on: ".", not: mouse }
samples: ../../fixtures/misholovac
statement: statement.md
solutions:
  solutions/textbook.cpp: AC
  solutions/wrong/race.cpp: WA
