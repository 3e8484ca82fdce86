// Wrong: it takes the game for a race to the cheese.
#include <cstdio>
#include <cstring>
#include <vector>

char maze[52][53];
int steps[52][52];

int main() {
  int rows, columns, pairs, a, b, c, d;
  scanf("%d %d", &rows, &columns);
  memset(steps, 1, sizeof steps);
  std::vector<std::pair<int, int>> queue;
  for (int r = 1; r <= rows; r++) {
    scanf("%s", maze[r] + 1);
    if (char *cheese = strchr(maze[r] + 1, '*')) steps[r][cheese - maze[r]] = 0, queue.push_back({r, cheese - maze[r]});
  }
  for (size_t head = 0; head < queue.size(); head++) {
    const int row = queue[head].first, column = queue[head].second;
    for (int y = row - 1; y <= row + 1; y++)
      for (int x = column - 1; x <= column + 1; x++)
        if (maze[y][x] == '.') maze[y][x] = '+', steps[y][x] = steps[row][column] + 1, queue.push_back({y, x});
  }
  for (scanf("%d", &pairs); pairs--;) scanf("%d %d %d %d", &a, &b, &c, &d), printf("%d\n", steps[a][b] < steps[c][d]);
}
