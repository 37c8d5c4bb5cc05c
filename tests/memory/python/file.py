from collections import deque

T = deque()
i = 0
while True:
    T.append({"x": 1, "y": 2})
