input: |
  T
  repeat T
    n
    map
values:
  T: 1..10
  n: 2..500
  map: { rows: n, columns: n, cells: ".#*" }
subtasks:
  - { points: 20, values: { n: 2..10 } }
  - { points: 40, values: { n: 2..100 } }
  - { points: 10, values: { T: 1, map: { rows: n, columns: n, cells: ".#" } } }
  - { points: 30 }
samples: ../../fixtures/portal
statement: statement.md
solutions:
  solutions/textbook.cpp: AC
  solutions/tuned.cpp: AC
  solutions/wrong/walks.cpp: WA
