def main() -> None:
    syllables = ["pa", "sa", "ré", "to", "mi", "lu", "an", "cor", "ble", "zé", "qui"]
    x, words = 1, []
    for _word in range(200000):
        x = (x * 75 + 74) % 65537
        words.append(syllables[x % 11] + syllables[x // 11 % 11] + syllables[x // 121 % 11])
    text = " ".join(words)
    counts: dict[str, int] = {}
    for word in text.split():
        counts[word] = counts.get(word, 0) + 1
    letters: dict[str, int] = {}
    for letter in text:
        if letter in letters:
            letters[letter] += 1
        else:
            letters[letter] = 1
    anagrams: dict[str, list[str]] = {}
    for word in words:
        anagrams.setdefault("".join(sorted(word)), []).append(word.upper())
    best = sorted(counts.items(), key=lambda entry: (-entry[1], entry[0]))
    print(len(counts), letters["é"], len(anagrams), f"{best[0][0]}: {best[0][1]}")


main()
