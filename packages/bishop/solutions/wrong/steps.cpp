// Wrong: it counts squares, as if the bishop could slide only one at a time.
#include <cstdio>
#include <vector>

char board[1502][1503];
int steps[1502][1502];

int main() {
  int n, row, column, goalRow, goalColumn;
  scanf("%d %d %d %d %d", &n, &row, &column, &goalRow, &goalColumn);
  for (int r = 1; r <= n; r++) scanf("%s", board[r] + 1);
  std::vector<std::pair<int, int>> queue{{row, column}};
  steps[row][column] = 1;
  for (size_t head = 0; head < queue.size(); head++) {
    const int r = queue[head].first, c = queue[head].second;
    for (int y : {r - 1, r + 1})
      for (int x : {c - 1, c + 1})
        if (board[y][x] == '.' && !steps[y][x]) steps[y][x] = steps[r][c] + 1, queue.push_back({y, x});
  }
  printf("%d\n", steps[goalRow][goalColumn] - 1);
}
