// Wrong: it never uses a portal.
#include <cstdio>
#include <cstring>
#include <vector>

char map[502][503];

int main() {
  int maps, n;
  for (scanf("%d", &maps); maps--;) {
    scanf("%d", &n);
    memset(map, 0, sizeof map);
    for (int r = 1; r <= n; r++) scanf("%s", map[r] + 1);
    if (map[1][1] != '.' || map[n][n] != '.') break;
    for (std::vector<std::pair<int, int>> todo{{1, 1}}; !todo.empty();) {
      const int r = todo.back().first, c = todo.back().second;
      todo.pop_back();
      if (map[r][c] == '.') map[r][c] = '+', todo.insert(todo.end(), {{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}});
    }
    puts(map[n][n] == '+' ? "0" : "-1");
  }
}
