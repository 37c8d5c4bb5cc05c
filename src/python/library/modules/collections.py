from __future__ import annotations

if False:
    from _machine import _defaultdict, _deque

defaultdict, deque = _defaultdict, _deque
