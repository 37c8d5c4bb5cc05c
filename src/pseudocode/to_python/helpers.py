"""Les outils qu'une traduction emporte, chacun seulement si elle s'en sert.

Une ligne qui finit par « si: nom » est retirée, avec son bloc, quand ce nom ne sert pas.
Sans VIDE ni Saisie, `helpers.rs` met à leur place 0, en_texte et le texte nu.
"""

import math
import re
import unicodedata
from copy import deepcopy
from decimal import ROUND_HALF_UP, Context, Decimal
from math import comb, floor, fmod, isinf
from statistics import median
from types import SimpleNamespace
from typing import Any


class Vide:
    """Une case jamais écrite : elle vaut 0, faux ou "", selon l'usage."""

    __index__ = __hash__ = __len__ = __neg__ = __abs__ = __round__ = lambda self: 0
    __add__ = __radd__ = __rsub__ = lambda self, x: 0 if x is self else 0 + x
    __mul__ = __rmul__ = lambda self, x: 0 if x is self else 0 * x
    __sub__ = lambda self, x: 0 - x
    __truediv__, __rtruediv__ = lambda self, x: 0 / x, lambda self, x: x / 0
    __floordiv__, __rfloordiv__ = lambda self, x: 0 // x, lambda self, x: x // 0
    __mod__, __rmod__ = lambda self, x: 0 % x, lambda self, x: x % 0
    __pow__, __rpow__ = lambda self, x: 0**x, lambda self, x: x**0

    def __repr__(self) -> str:
        return "0"

    def __eq__(self, autre: object) -> bool:
        return not autre

    def __lt__(self, autre: Any) -> bool:
        return bool(("" if isinstance(autre, str) else 0) < autre)

    def __le__(self, autre: Any) -> bool:
        return bool(("" if isinstance(autre, str) else 0) <= autre)

    def __gt__(self, autre: Any) -> bool:
        return bool(("" if isinstance(autre, str) else 0) > autre)

    def __ge__(self, autre: Any) -> bool:
        return bool(("" if isinstance(autre, str) else 0) >= autre)

    def __iter__(self) -> Any:
        return iter(())

    def __getitem__(self, indice: Any) -> Any:
        return self

    def __getattr__(self, champ: str) -> Any:  # si: SimpleNamespace
        return self

    def __deepcopy__(self, deja_vus: Any) -> Any:  # si: deepcopy
        return self


VIDE = Vide()


class Tableau:
    """Un tableau qui garde les indices du pseudocode, et peut avoir des cases vides."""

    def __init__(
        self,
        valeurs: Any = None,
        premier: int = 1,
        taille: Any = None,  # si: taille
        modele: Any = None,  # si: modèle
        zero_ou_un: bool = False,  # si: redimensionne
    ) -> None:
        self.cases: dict[Any, Any] = dict(enumerate(valeurs or [], premier))
        self.premier = premier
        self.montre_ses_cles = False  # si: avec_cles
        self.ouvert = valeurs is None  # si: comparaison
        self.taille = taille  # si: taille
        self.modele = modele  # si: modèle
        self.zero_ou_un = zero_ou_un  # si: redimensionne

    def __getitem__(self, indice: Any) -> Any:
        if indice in self.cases:
            return self.cases[indice]
        if self.modele is not None:  # si: modèle
            return self.modele
        return VIDE

    def __setitem__(self, indice: Any, valeur: Any) -> None:
        self.cases[indice] = valeur

    def __len__(self) -> int:
        if self.taille is not None:  # si: taille
            return int(self.taille)
        return len(self.cases)

    def indices(self) -> list[Any]:
        return sorted(self.cases, key=lambda indice: (isinstance(indice, str), indice))

    def __iter__(self) -> Any:
        return iter([self.cases[indice] for indice in self.indices()])

    def __eq__(self, autre: object) -> bool:  # si: comparaison
        if not isinstance(autre, Tableau):
            return NotImplemented
        if self.ouvert and autre.ouvert:
            return self.cases == autre.cases
        return list(self) == list(autre)

    def case(self, indice: Any, neuve: Any = None) -> Any:  # si: case
        """La case où l'on va écrire : elle est créée si elle manque."""
        if isinstance(self.cases.get(indice, 0), (int, Vide)):
            if self.modele is not None:  # si: modèle
                neuve = deepcopy(self.modele)
            self.cases[indice] = Tableau() if neuve is None else neuve
        return self.cases[indice]

    def append(self, valeur: Any) -> None:  # si: append
        entiers = [i for i in self.cases if not isinstance(i, str)]
        self.cases[max(entiers, default=self.premier - 1) + 1] = valeur

    def pop(self, position: int = -1) -> Any:  # si: pop
        """Retire la dernière case, ou la première : les autres reculent alors d'un indice."""
        valeur = self.cases.pop(self.indices()[position])
        if position == 0:
            self.cases = {i - 1: reste for i, reste in self.cases.items()}
        return valeur


class Dictionnaire(Tableau):
    """Le parcourir, ou y chercher, porte sur ses clés."""

    def __init__(self, cases: dict[Any, Any]) -> None:
        super().__init__()
        self.cases = cases

    def __iter__(self) -> Any:
        return iter(self.indices())

    def __contains__(self, cle: Any) -> bool:
        return isinstance(cle, (str, float, int, Vide)) and cle in self.cases

    def __eq__(self, autre: object) -> bool:  # si: comparaison
        if isinstance(autre, Dictionnaire):
            return self.cases == autre.cases
        return isinstance(autre, Tableau) and not self.cases and not autre.cases


def avec_cles(tableau: Tableau) -> Tableau:
    """Il s'affichera avec ses indices, si ce ne sont pas ceux d'une liste."""
    tableau.montre_ses_cles = True
    return tableau


def redimensionne(ancien: Any, nouveau: Tableau) -> Tableau:
    """Recopie dans le nouveau tableau les cases de l'ancien qui y tiennent."""
    cases = {} if ancien is None else ancien.cases
    debut = int(0 not in cases) if nouveau.zero_ou_un else nouveau.premier
    for indice, valeur in cases.items():
        if nouveau.taille is None or debut <= indice < debut + nouveau.taille:
            if isinstance(nouveau.modele, Tableau):
                valeur = redimensionne(valeur, deepcopy(nouveau.modele))
            nouveau[indice] = valeur
    return nouveau


def copies(nombre_de_cases: int, valeur: Any) -> list[Any]:
    """Une liste dont chaque case a sa propre copie de la valeur."""
    return [deepcopy(valeur) for _ in range(nombre_de_cases)]


def tranche(tableau: Any, debut: int, fin: int) -> list[Any]:
    """Les cases de debut à fin, toutes deux comprises."""
    return [tableau[indice] for indice in range(debut, fin + 1)]


def ajoute(liste: Any, valeur: Any) -> Any:
    liste.append(valeur)
    return liste


class Reference:
    """Une variable ou une case prêtée à une fonction, qui peut ainsi la modifier."""

    def __init__(self, contenant: Any, cle: Any = 0) -> None:
        self.contenant = contenant
        self.cle = cle

    @property
    def valeur(self) -> Any:
        return self.contenant[self.cle]

    @valeur.setter
    def valeur(self, nouvelle: Any) -> None:
        self.contenant[self.cle] = nouvelle


def en_texte(x: Any) -> str:
    """Une valeur, écrite comme dans le pseudocode."""
    if x is VIDE:  # si: VIDE
        return "0"
    if isinstance(x, bool):  # si: booléens
        return "vrai" if x else "faux"
    if isinstance(x, float):  # si: réels
        if isinf(x):  # si: inf
            return "infini" if x > 0 else "-infini"
        chiffres = repr(x + 0.0) if x.is_integer() else f"{x:.12g}"
        mantisse, _, exposant = chiffres.partition("e")
        if not exposant or abs(x) < 1e-15:
            return chiffres.removesuffix(".0")
        if abs(x) < 1:
            return f"{x:.{11 - int(exposant)}f}".rstrip("0")
        unite, _, suite = mantisse.partition(".")
        return unite + suite.ljust(int(exposant), "0")
    if isinstance(x, SimpleNamespace):  # si: enregistrements
        champs = [(nom.rstrip("_"), v) for nom, v in vars(x).items() if v is not None]
        return "{" + ", ".join(f"{nom}: {entre_guillemets(v)}" for nom, v in champs) + "}"
    if isinstance(x, Dictionnaire):  # si: Dictionnaire
        paires = [f"{entre_guillemets(cle)}: {entre_guillemets(x[cle])}" for cle in x]
        return "{" + ", ".join(paires) + "}"
    if isinstance(x, Tableau) and x.montre_ses_cles:  # si: avec_cles
        suites = list(range(len(x))), list(range(1, len(x) + 1))
        if x.indices() not in suites:
            paires = [f"{entre_guillemets(cle)}: {entre_guillemets(x[cle])}" for cle in x.indices()]
            return "{" + ", ".join(paires) + "}"
    if not isinstance(x, (int, str)):  # si: tableaux
        return "[" + ", ".join(entre_guillemets(v) for v in x if v is not None) + "]"
    return str(x)


def entre_guillemets(x: Any) -> str:
    """Dans un tableau, un texte garde ses guillemets."""
    if isinstance(x, str):
        return '"' + x.replace('"', '\\"').replace("\n", "\\n") + '"'
    return en_texte(x)


def chaine(x: Any) -> str:
    """Une valeur prise comme un texte : une case jamais écrite est le texte vide."""
    return "" if x is VIDE else en_texte(x)


def ecrire(*valeurs: Any, end: str = "\n") -> None:
    """Comme print, mais sans espace à côté d'un texte, sauf si deux mots se touchaient."""
    for position, valeur in enumerate(valeurs):
        if position > 0:
            avant = valeurs[position - 1]
            sans_texte = not isinstance(avant, str) and not isinstance(valeur, str)
            if sans_texte or (est_un_mot(avant, -1) and est_un_mot(valeur, 0)):
                print(end=" ")
        print(end=en_texte(valeur))
    print(end=end)


def est_un_mot(x: Any, bord: int) -> bool:
    if isinstance(x, str):
        return x != "" and x[bord].isalnum()
    return isinstance(x, (float, int, Vide))


def plus(a: Any, b: Any) -> Any:
    """Additionne deux nombres, ou met bout à bout si l'un des deux est un texte."""
    if isinstance(a, str) or isinstance(b, str):
        return chaine(a) + chaine(b)
    return a + b


def egal(a: Any, b: Any) -> bool:
    """Pour Python, True vaut 1 et False vaut 0 ; pas pour le pseudocode."""
    if a is VIDE or b is VIDE:  # si: VIDE
        return bool(a == b)
    return isinstance(a, bool) == isinstance(b, bool) and a == b


def diviser(a: Any, b: Any) -> Any:
    """Comme a / b, mais un quotient exact de deux entiers reste un entier."""
    if isinstance(a, (int, Vide)) and isinstance(b, int) and a % b == 0:
        return a // b
    return float(a) / b if max(abs(a), abs(b)) < 1e308 else a / b


def reste_algobox(a: Any, b: Any) -> Any:
    """Le reste d'AlgoBox, qui a le signe de a."""
    if isinstance(a, (int, Vide)) and isinstance(b, int):
        return a % abs(b) if a >= 0 else -(-a % abs(b))
    return fmod(a, b)


def arrondi(x: Any, decimales: Any = 0) -> Any:
    """Arrondit 2.5 à 3, là où round donnerait 2."""
    if isinf(x) if isinstance(x, float) else decimales >= 0:
        return x
    mantisse, _, exposant = repr(x).partition("e")
    decale = float(f"{mantisse}e{int(exposant or 0) + int(decimales)}")
    if isinf(decale):
        return x
    entier = int(abs(decale)) + (abs(decale) % 1 >= 0.5)
    proche = float(f"{'-' if mantisse[0] == '-' else ''}{entier}e{-int(decimales)}")
    return proche if decimales > 0 else int(proche)


def somme(termes: Any) -> Any:
    """Ajoute un à un. Depuis Python 3.12, sum corrige les arrondis des réels."""
    total = 0
    for terme in termes:
        total += terme
    return total


def partie_entiere(x: Any) -> Any:
    """Comme floor, mais l'infini reste l'infini."""
    return x if isinstance(x, float) and isinf(x) else floor(x)


def intervalle(debut: Any, fin: Any, pas: Any = 1) -> Any:
    """Comme range, mais la fin est comprise, et les bornes peuvent être des réels."""
    debut, pas = (int(x) if x == int(x) else x for x in (debut, pas))
    tours = iter(range(2**62))

    def suivant() -> Any:
        tour = next(tours)
        x = debut + tour * pas if tour else debut
        if isinstance(x, float):
            return x if (x - fin) / pas <= 1e-9 else None
        return x if (fin >= x if pas > 0 else fin <= x) else None

    return iter(suivant, None)


def remplace(texte: str, position: int, lettre: str) -> str:
    """En Python, un texte ne se modifie pas : on en fabrique un autre."""
    return texte[:position] + lettre + texte[position + 1 :]


def sans_accents(texte: str) -> str:
    lettres = unicodedata.normalize("NFD", texte)
    nu = "".join(c for c in lettres if not unicodedata.category(c).startswith("M"))
    return nu.replace("œ", "oe").replace("Œ", "OE").replace("æ", "ae").replace("Æ", "AE")


def nombre(x: Any) -> Any:
    """Le nombre écrit dans un texte, avec un point ou une virgule."""
    if not isinstance(x, str):
        return x
    signes = str.maketrans("−–‑,\u202f\u2009", "---.\xa0\xa0")
    texte, *milliers = x.strip().translate(signes).split("\xa0")
    for groupe in milliers:
        a_trois_chiffres = len(groupe) - len(groupe.lstrip("0123456789")) == 3
        texte += groupe if texte[-1:].isdigit() and a_trois_chiffres else "?"
    if not set(texte) <= set("0123456789+-.eE") or x.strip().endswith(","):
        raise ValueError(f"« {x} » n'est pas un nombre")
    return int(texte) if texte.lstrip("-+").isdigit() else float(texte)


def est_nombre(x: Any) -> bool:
    try:
        return isinstance(nombre(x), (float, int, Vide)) and not isinstance(x, bool)
    except ValueError:
        return False


def est_entier(x: Any) -> bool:
    return est_nombre(x) and nombre(x) % 1 == 0


def erreur(message: Any) -> None:
    raise SystemExit(f"erreur : {message}")


class Saisie(str):
    """Un texte lu là où l'on pouvait taper un nombre : + le colle à n'importe quelle valeur."""

    def __add__(self, autre: Any) -> Any:
        return Saisie(f"{self}{chaine(autre)}")

    def __radd__(self, autre: Any) -> Any:
        return Saisie(f"{chaine(autre)}{self}")


def nombre_ou_texte(texte: str) -> Any:
    try:
        return nombre(texte)
    except ValueError:
        return Saisie(texte)


def booleen(texte: str) -> bool:
    mot = texte.strip().lower()
    if mot not in (
        "vrai",
        "true",
        "oui",
        "v",
        "o",
        "1",
        "faux",
        "false",
        "non",
        "f",
        "n",
        "0",
    ):
        raise ValueError(f"« {texte} » n'est ni vrai ni faux")
    return mot in ("vrai", "true", "oui", "v", "o", "1")


def decoupages(ligne: str) -> list[list[str]]:
    """Les valeurs d'une ligne, séparées par « ; », par des espaces ou par des virgules."""
    facons = [ligne.split(";"), ligne.split(), ligne.split(",")]
    return [[m for m in (mot.strip().rstrip(",") for mot in mots) if m] for mots in facons]


def liste_de(convertir: Any, ligne: str) -> list[Any]:
    """Tout un tableau tapé sur une ligne : 3 1 2 ou [3, 1, 2]."""
    facons = decoupages(ligne.strip().lstrip("[{").rstrip("]}"))
    return [convertir(mot) for mot in next((f for f in facons if len(f) > 1), facons[2])]


def lire(*conversions: Any) -> list[Any]:
    """Lit plusieurs valeurs, tapées sur une ligne ou sur plusieurs."""
    valeurs: list[Any] = []
    while attendues := conversions[len(valeurs) :]:
        ligne = input()
        facons = decoupages(ligne)
        if est_nombre(ligne) and attendues[0] not in (int, str):
            facons = []  # 3,5 est un seul nombre
        for mots in [f for f in facons if 2 <= len(f) <= len(attendues)]:
            try:
                valeurs += [attendues[i](mot) for i, mot in enumerate(mots)]
                break
            except ValueError:
                continue
        else:
            valeurs.append(attendues[0](ligne))
    return valeurs


DONNEES: dict[str, list[str]] = {}


class Fichier(str):
    """Le nom d'un fichier de données, et les lignes qui restent à y lire."""

    def __init__(self, nom: str) -> None:
        if nom in DONNEES:  # si: DONNEES
            self.lignes = DONNEES[nom][::-1]
            return
        with open(nom, encoding="utf-8-sig") as fichier:
            self.lignes = [ligne.strip() for ligne in fichier if ligne.strip()][::-1]

    def est_fini(self) -> bool:
        return not self.lignes

    def ligne(self) -> str:
        return self.lignes.pop()

    def lire(self, *conversions: Any) -> list[Any]:  # si: colonnes
        """Les premières valeurs de la ligne suivante."""
        ligne = self.ligne()
        separateur = "\t" if "\t" in ligne else ";" if ";" in ligne else None
        mots = [mot.strip() for mot in ligne.split(separateur)]
        return [convertir(mots[i]) for i, convertir in enumerate(conversions)]

    def fermer(self) -> None:
        self.lignes = []


def calcul(texte: str) -> Any:
    """AlgoBox accepte un calcul à la place d'un nombre : 1/3, sqrt(2), Math.PI."""
    noms = "sqrt floor ceil exp log10 log sin cos tan asin acos atan"
    permis = {nom: getattr(math, nom) for nom in noms.split()}
    permis |= {"pi": math.pi, "e": math.e, "pow": pow}
    permis |= {"abs": abs, "min": min, "max": max, "round": lambda x: floor(x + 0.5)}
    formule = re.sub(r"math\.|(?<![\d.])0+(?=\d)", "", texte.lower()).replace("^", "**")
    if est_nombre(texte):
        x = nombre(texte)
    elif re.fullmatch(rf"([-+*/().,\d\s]|{'|'.join(permis)})+", formule):
        x = eval(formule, {"__builtins__": {}}, permis)
    else:
        raise ValueError(f"« {texte} » n'est pas un calcul")
    if isinstance(x, float):  # si: arrondiAuto
        return douze_chiffres(x)
    return x


def calculs(texte: str) -> list[Any]:
    """AlgoBox lit d'un coup plusieurs termes d'une liste : 5:8:13."""
    return [calcul(terme) for terme in texte.split(":")]


def douze_chiffres(x: Any) -> Any:
    """AlgoBox ne garde que 12 chiffres d'un réel : 0.1 + 0.2 y vaut 0.3."""
    return float(Context(12, ROUND_HALF_UP).create_decimal(x)) if isinstance(x, float) else x


def arrondir_algobox(x: Any, decimales: Any) -> Any:
    """Arrondit la valeur exacte du réel : 2.675, qui est un peu moins, donne 2.67."""
    rang = Decimal(1).scaleb(-int(decimales))
    return type(x)(Decimal(x).quantize(rang, context=Context(500, ROUND_HALF_UP)))


def bits(a: Any, signe: str, b: Any) -> int:
    """Les opérations &, |, << et >> d'AlgoBox, qui portent sur 32 bits."""
    i, j = ((int(x) + 2**31) % 2**32 - 2**31 for x in (a, b))
    resultat = {"&": i & j, "|": i | j, "<<": i << j % 32, ">>": i >> j % 32}[signe]
    return (resultat + 2**31) % 2**32 - 2**31


def arrondi_algobox(x: Any) -> Any:
    """Une demie est arrondie vers le haut : -2.5 donne -2."""
    return floor(x) + (x - floor(x) >= 0.5)


def debut_entier(x: Any) -> int:
    """L'entier par lequel commence un texte, comme parseInt."""
    debut = re.match(r"\s*[-+]?[0-9]+", x) if isinstance(x, str) else None
    return int(debut[0] if debut else x)


def longueur_algobox(x: Any) -> Any:
    """Pour une liste, c'est son dernier rang plus un."""
    return len(x) if isinstance(x, str) else int(max([-1, *getattr(x, "cases", x)])) + 1


def substr(texte: str, debut: Any, combien: Any = None) -> str:
    """Un début négatif se compte depuis la fin."""
    suite = texte[int(debut) :]
    return suite if combien is None else suite[: max(0, int(combien))]


def substring(texte: str, debut: Any, fin: Any = None) -> str:
    a, b = sorted(max(0, int(x)) for x in (debut, len(texte) if fin is None else fin))
    return texte[a:b]


def lettre_ou_rien(texte: str, rang: Any) -> str:
    return texte[int(rang)] if 0 <= int(rang) < len(texte) else ""


def avec_decimales(x: Any, decimales: Any) -> str:
    """Le nombre écrit avec autant de décimales, comme toFixed."""
    return f"{arrondi(x, decimales) + 0.0:.{int(decimales)}f}"


def loi_binomiale(n: Any, p: Any, k: Any) -> float:
    """La probabilité d'avoir k succès en n essais."""
    n, p, k = int(n), Decimal(p), int(k)
    if k > n or p in (0, 1):
        return float(k == n * p)
    return float(comb(n, k) * p**k * (1 - p) ** (n - k))


def loi_normale(esperance: Any, ecart_type: Any, x: Any) -> float:
    """La probabilité que X soit inférieur à x."""
    return math.erfc((esperance - x) / ecart_type / math.sqrt(2)) / 2


def termes(liste: Any, premier: Any, dernier: Any) -> list[Any]:
    return [liste[rang] for rang in range(int(premier), int(dernier) + 1)]


def rang_du(extreme: Any, liste: Any, premier: Any, dernier: Any) -> Any:
    """Le premier rang où se trouve le minimum ou le maximum."""
    return extreme(range(int(premier), int(dernier) + 1), key=lambda rang: liste[rang])


def quartile(numero: int, valeurs: list[Any]) -> Any:
    """La médiane de la moitié basse (1) ou de la moitié haute (3)."""
    moitie = len(valeurs) // 2
    return median(sorted(valeurs, reverse=numero == 3)[:moitie])


def quartile_bis(numero: int, valeurs: list[Any]) -> Any:
    """La plus petite valeur que ne dépassent pas un (ou trois) quarts des valeurs."""
    return sorted(valeurs)[(numero * len(valeurs) - 1) // 4]
