raise ValueError("pas bon")
