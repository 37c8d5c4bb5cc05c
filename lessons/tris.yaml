titre: Trier par sélection, trier par insertion
resume: Deux façons de trier un tableau, et le compte de leurs comparaisons.
theme: Premiers algorithmes
niveau: Première
duree: 55 min
objectif: Dérouler les tris par sélection et par insertion, et comparer leurs coûts.
graine: 1
cellules:
  - titre: Ranger ses cartes
    texte: |
      Sept cartes sont posées devant toi : **5, 2, 8, 3, 9, 1, 6**. Comment les
      ranges-tu, de la plus petite à la plus grande ?

      L'ordinateur ne voit pas tout d'un coup d'œil : il ne peut comparer que deux
      valeurs à la fois. Nous allons **compter ces comparaisons**.

      Première idée, le tri par **sélection** : chercher la plus petite carte et
      la mettre en premier, puis recommencer avec celles qui restent.

      [[continuer]] te mène d'un échange au suivant.

  - titre: Le tri par sélection
    algo: |
      fonction tri_selection(T)
        comparaisons ← 0
        pour i de 1 à longueur(T) - 1
          m ← i
          pour j de i + 1 à longueur(T)
            comparaisons ← comparaisons + 1
            si T[j] < T[m] alors
              m ← j
            fin si
          fin pour
          échanger(T[i], T[m])
        fin pour
        renvoyer comparaisons
      fin fonction

      T ← [5, 2, 8, 3, 9, 1, 6]
      cout ← tri_selection(T)
      écrire T, " en ", cout, " comparaisons"
    vues:
      - tableau: T
        barres: oui
        reperes: [i, m, j]
    variables: [i, m, j, comparaisons]
    arrets:
      - échanger(T[i], T[m])
    notes:
      - ligne: m ← i
        texte: m retient l'indice du plus petit élément vu depuis la case {i}.
      - ligne: m ← j
        texte: "{T[m]} est le plus petit jusqu'ici."
      - ligne: échanger(T[i], T[m])
        texte: "{T[i]} est à sa place définitive : il ne bougera plus."
    questions:
      - avant: m ← i
        demande: Que contiendra T après le premier échange ? Tape les 7 nombres.
        reponse: T
        jusqua: pour i de 1
        explication: Le 1 et le 5 échangent leurs places. Les autres ne bougent pas.
      - avant: m ← i
        passage: 3
        demande: Les deux premiers tours ont coûté 6 et 5 comparaisons. Combien en tout, à la fin ?
        reponse: comparaisons
        jusqua: renvoyer comparaisons
        explication: 6 + 5 + 4 + 3 + 2 + 1. Pour n cases, cela fait n × (n − 1) / 2.
    attendu:
      T: [1, 2, 3, 5, 6, 8, 9]
      cout: 21

  - question: Combien de comparaisons le tri par sélection fait-il sur 7 cases **déjà triées** ?
    reponse: "{tri_selection([1, 2, 3, 4, 5, 6, 7])}"
    explication: Tout autant. Ses deux boucles ne dépendent que de la longueur du tableau.

  - titre: Comme un joueur de cartes
    texte: |
      Deuxième idée, le tri par **insertion**. Les cartes que tu as en main sont
      déjà rangées. Tu en ramasses une nouvelle, `x`, et tu la fais glisser vers
      la gauche jusqu'à sa place.

      Dans un tableau, on met `x` de côté, puis on **décale** d'une case vers la
      droite chaque valeur plus grande que lui.

      [[continuer]] te mène d'une insertion à la suivante.

  - titre: Le tri par insertion
    algo: |
      fonction tri_insertion(T)
        comparaisons ← 0
        pour i de 2 à longueur(T)
          x ← T[i]
          j ← i
          tant que j > 1 et T[j - 1] > x
            comparaisons ← comparaisons + 1
            T[j] ← T[j - 1]
            j ← j - 1
          fin tant que
          si j > 1 alors
            comparaisons ← comparaisons + 1
          fin si
          T[j] ← x
        fin pour
        renvoyer comparaisons
      fin fonction

      T ← [5, 2, 8, 3, 9, 1, 6]
      cout ← tri_insertion(T)
      écrire T, " en ", cout, " comparaisons"
    vues:
      - tableau: T
        barres: oui
        reperes: [i, j]
    variables: [x, i, j, comparaisons]
    arrets:
      - T[j] ← x
    notes:
      - ligne: T[j] ← T[j - 1]
        texte: "{T[j]} se décale vers la droite. Rien n'est perdu : {x} attend dans x."
      - ligne: 12
        texte: La comparaison qui a arrêté la boucle compte aussi.
      - ligne: T[j] ← x
        texte: Les {i} premières cases sont triées entre elles.
    questions:
      - avant: x ← T[i]
        passage: 3
        demande: Que contiendra T une fois le {T[i]} inséré ? Tape les 7 nombres.
        reponse: T
        jusqua: pour i de 2
        explication: Le 8 et le 5 se décalent, et le 3 se glisse après le 2.
      - avant: x ← T[i]
        passage: 5
        demande: Combien de valeurs vont se décaler pour laisser passer le {T[i]} ?
        reponse: i - j
        jusqua: T[j] ← x
        explication: Toutes celles qui le précèdent. C'est le pire des cas.
    attendu:
      T: [1, 2, 3, 5, 6, 8, 9]
      cout: 14

  - titre: Le match
    algo: |
      n ← 100
      Croissant ← []
      Melange ← []
      Inverse ← []
      pour i de 1 à n
        ajouter(Croissant, i)
        ajouter(Melange, (37 * i) mod 101)
        ajouter(Inverse, n + 1 - i)
      fin pour
      Couts ← tableau(4, 0)
      Copie ← Melange
      Couts[1] ← tri_selection(Copie)
      Couts[2] ← tri_insertion(Croissant)
      Couts[3] ← tri_insertion(Melange)
      Couts[4] ← tri_insertion(Inverse)
      écrire "Comparaisons : ", Couts
    vues:
      - histogramme: Couts
        noms: [sélection, insertion trié, insertion mélangé, insertion inversé]
    variables: [n]
    arrets:
      - Couts[1] ←
      - Couts[2] ←
      - Couts[3] ←
      - Couts[4] ←
    notes:
      - ligne: n ← 100
        texte: Trois tableaux de 100 cases. [[continuer]] passe d'un tri au suivant.
    questions:
      - avant: Couts[2] ←
        demande: Combien de comparaisons fait l'insertion sur 100 cases déjà triées ?
        explication: Une seule par valeur, à partir de la deuxième. C'est le meilleur des cas.
      - avant: Couts[4] ←
        demande: Et sur 100 cases rangées à l'envers ?
        explication: 1 + 2 + … + 99, autant que la sélection. C'est le pire des cas.
    attendu:
      Couts: [4950, 99, 2543, 4950]

  - question: |
      Un tri par sélection met 1 seconde pour 10 000 valeurs. Combien de secondes
      lui faut-il, à peu près, pour **100 000** valeurs ?
    choix: [2, 10, 20, 100]
    reponse: 100
    explication: Dix fois plus de tours, et chacun est dix fois plus long. Le coût est quadratique.

  - titre: Vérifier un tri
    exercice: |
      Écris `est_trie(T)`, qui renvoie `vrai` si `T` est dans l'ordre croissant, et
      `faux` sinon. Deux voisins peuvent être égaux. Ne modifie pas `T`.
    depart: |
      fonction est_trie(T)
        // À compléter
        renvoyer vrai
      fin fonction
    solution: |
      fonction est_trie(T)
        pour i de 2 à longueur(T)
          si T[i - 1] > T[i] alors
            renvoyer faux
          fin si
        fin pour
        renvoyer vrai
      fin fonction
    essais:
      - est_trie([1, 4, 7])
      - est_trie([4, 1, 7])
      - est_trie([1, 4, 7, 5])
      - est_trie([2, 2, 3])
      - est_trie([5])
      - est_trie([])
    hasard:
      fois: 200
      preparer: |
        T ← [alea(-3, 3)]
        pour i de 1 à alea(1, 7)
          ajouter(T, T[i] + alea(-1, 4))
        fin pour
      essai: est_trie(T)
    interdit: [tri_selection, tri_insertion]
    aides:
      - Il suffit de comparer chaque case à sa voisine.
      - Une seule paire dans le désordre permet de renvoyer `faux` tout de suite.
      - Ne renvoyer `vrai` qu'après la boucle, quand toutes les paires sont vues.

  - titre: Du plus grand au plus petit
    exercice: |
      Écris `classer(T)`, qui range `T` dans l'ordre **décroissant**, avec le tri de
      ton choix. La procédure modifie `T` et ne renvoie rien.
    depart: |
      procédure classer(T)
        pour i de 1 à longueur(T) - 1
          m ← i
          // À compléter
        fin pour
      fin procédure
    solution: |
      procédure classer(T)
        pour i de 1 à longueur(T) - 1
          m ← i
          pour j de i + 1 à longueur(T)
            si T[j] > T[m] alors
              m ← j
            fin si
          fin pour
          échanger(T[i], T[m])
        fin pour
      fin procédure
    essais:
      - classer([5, 2, 8, 3])
      - classer([1, 2, 3, 4, 5])
      - classer([2, 7, 2, 7])
      - classer([-3, -1, -2])
      - classer([4])
      - classer([])
    hasard:
      fois: 100
      preparer: |
        T ← []
        répéter alea(2, 9) fois
          ajouter(T, alea(-5, 20))
        fin répéter
      essai: classer(T)
    interdit: [tri_selection, tri_insertion]
    vues:
      - tableau: T
        barres: oui
    aides:
      - Au tour i, quelle valeur doit arriver dans la case i ?
      - Chercher l'indice m du plus grand élément, de la case i à la dernière.
      - Après cette recherche, et pas pendant, écrire `échanger(T[i], T[m])`.

  - titre: À retenir
    texte: |
      Chaque tri a son **invariant**, qui est vrai après le tour `i` :

      - **sélection** : les `i` premières cases contiennent les `i` plus petites
        valeurs, à leur place définitive ;
      - **insertion** : les `i` premières cases sont triées entre elles.

      Au pire, tous deux font n × (n − 1) / 2 comparaisons : leur coût est
      **quadratique**. Mais sur un tableau déjà trié, l'insertion n'en fait que
      n − 1.

      Pour aller bien plus vite, ouvre la leçon `tri-fusion`.
