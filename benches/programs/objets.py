from __future__ import annotations


class Node:
    def __init__(self, key: int) -> None:
        self.key = key
        self.left: Node | None = None
        self.right: Node | None = None

    def insert(self, key: int) -> None:
        if key < self.key:
            if self.left is None:
                self.left = Node(key)
            else:
                self.left.insert(key)
        elif self.right is None:
            self.right = Node(key)
        else:
            self.right.insert(key)

    def height(self) -> int:
        left = self.left.height() if self.left else 0
        right = self.right.height() if self.right else 0
        return 1 + max(left, right)


class Vector:
    def __init__(self, x: int, y: int) -> None:
        self.x = x
        self.y = y

    def __add__(self, other: Vector) -> Vector:
        return Vector(self.x + other.x, self.y + other.y)


def main() -> None:
    x, heights = 1, 0
    for _tree in range(20):
        root = Node(32768)
        for _key in range(5000):
            x = (x * 75 + 74) % 65537
            root.insert(x)
        heights += root.height()
    position = Vector(0, 0)
    for i in range(300000):
        position = position + Vector(i % 3, 1)
    print(heights, position.x, position.y)


main()
