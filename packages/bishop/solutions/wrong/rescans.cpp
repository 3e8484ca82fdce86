// Too slow: it goes through the whole board again for each move.
#include <cstdio>
#include <initializer_list>

char board[1502][1503];
int moves[1502][1502];

int main() {
  int n, row, column, goalRow, goalColumn;
  scanf("%d %d %d %d %d", &n, &row, &column, &goalRow, &goalColumn);
  for (int r = 1; r <= n; r++) scanf("%s", board[r] + 1);
  moves[row][column] = 1;
  for (int now = 1, grew = 1; grew; now++) {
    grew = 0;
    for (int r = 1; r <= n; r++)
      for (int c = 1; c <= n; c++)
        if (moves[r][c] == now)
          for (int down : {-1, 1})
            for (int right : {-1, 1})
              for (int y = r + down, x = c + right; board[y][x] == '.'; y += down, x += right)
                if (!moves[y][x]) moves[y][x] = grew = now + 1;
  }
  printf("%d\n", moves[goalRow][goalColumn] - 1);
}
