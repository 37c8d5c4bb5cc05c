titre: Le rendu de monnaie
resume: Un algorithme glouton, son défaut, puis la programmation dynamique.
theme: Premiers algorithmes
niveau: Première, Terminale
duree: 55 min
objectif: Rendre une somme avec le moins de pièces possible, et savoir quand un choix glouton ne suffit pas.
graine: 1
cellules:
  - question: |
      Tu tiens la caisse, et tu dois rendre **48 €**. Tu as autant de pièces et de
      billets que tu veux : 50, 20, 10, 5, 2 et 1 €. Pour faire court, nous dirons
      « pièces » pour tous.

      Combien de pièces te faut-il, au minimum ?
    reponse: 5
    explication: |
      20 + 20 + 5 + 2 + 1. Tu as sans doute pris chaque fois la plus grosse pièce
      possible, sans jamais revenir en arrière : c'est un algorithme **glouton**.

  - titre: L'algorithme glouton
    algo: |
      // Pieces va de la plus grosse à la plus petite.
      fonction glouton(Pieces, reste)
        Rendu ← []
        pour i de 1 à longueur(Pieces)
          tant que Pieces[i] ≤ reste
            ajouter(Rendu, Pieces[i])
            reste ← reste - Pieces[i]
          fin tant que
        fin pour
        renvoyer Rendu
      fin fonction

      Euros ← [50, 20, 10, 5, 2, 1]
      écrire "94 : ", glouton(Euros, 94)
      // Un pays imaginaire
      écrire "6 : ", glouton([4, 3, 1], 6)
    vues:
      - tableau: Pieces
        reperes: [i]
      - tableau: Rendu
    variables: [reste]
    arrets:
      - reste ← reste - Pieces[i]
      - renvoyer Rendu
    notes:
      - ligne: reste ← reste - Pieces[i]
        texte: On a donné {Pieces[i]}. Il reste {reste} à rendre.
    questions:
      - avant: Rendu ← []
        passage: tous
        demande: Quelles pièces le glouton va-t-il donner pour rendre {reste} ? Tape-les toutes.
        reponse: Rendu
        ordre: libre
        jusqua: renvoyer Rendu
        explication: À chaque fois, la plus grosse pièce qui ne dépasse pas le reste.
    attendu:
      sortie: |
        94 : [50, 20, 20, 2, 2]
        6 : [4, 1, 1]

  - question: |
      Avec des pièces de **4, 3 et 1**, le glouton rend 6 en trois pièces. Et toi,
      combien t'en faut-il, au minimum ?
    reponse: 2
    explication: |
      3 + 3. Avec les euros, le glouton donne toujours le minimum ; mais ce n'est
      pas vrai de tous les systèmes de pièces.

  - titre: Tout essayer
    texte: |
      Pour être sûr du minimum, essayons **chaque** première pièce. Pour rendre 6 :

      - donner 4, puis rendre 2 au mieux ;
      - ou donner 3, puis rendre 3 au mieux ;
      - ou donner 1, puis rendre 5 au mieux.

      On garde la meilleure des trois solutions. « Rendre au mieux » est le même
      problème, en plus petit : la fonction est **récursive**.

      Dans l'arbre des appels, guette ceux qui reviennent plusieurs fois.

  - titre: La version récursive
    algo: |
      fonction nb(s)
        si s = 0 alors
          renvoyer 0
        fin si
        record ← infini
        pour chaque p dans Pieces
          si p ≤ s alors
            record ← min(record, 1 + nb(s - p))
          fin si
        fin pour
        renvoyer record
      fin fonction

      Pieces ← [4, 3, 1]
      écrire "Pour rendre 5 : ", nb(5), " pièces"
    vues:
      - appels: nb
    variables: [Pieces, s, p, record]
    arrets:
      - renvoyer record
    questions:
      - avant: record ← infini
        si: s = 4
        demande: Que va renvoyer cet appel, nb(4) ?
        reponse: nb(s)
        explication: Une pièce de 4 suffit. Mais la fonction va quand même essayer tout le reste.
    attendu:
      nb(5): 2
      nb(6): 2

  - question: |
      Rendre 5 a demandé 15 appels. Il en faut 168 pour rendre 10, et plus de
      2 millions pour rendre 30. D'où vient cette explosion ?
    choix:
      - il y a trop de sortes de pièces
      - les mêmes sommes sont recalculées sans cesse
      - la fonction n'a pas de cas de base
    reponse: les mêmes sommes sont recalculées sans cesse
    explication: |
      De 0 à 30, il n'y a que 31 sommes différentes. La **programmation
      dynamique** calcule chacune une seule fois, de la plus petite à la plus
      grande, et note les résultats dans un tableau.

  - titre: La programmation dynamique
    algo: |
      // Mini[s] : le minimum de pièces pour s
      Mini[0] ← 0
      pour s de 1 à 10
        record ← infini
        pour chaque p dans Pieces
          si p ≤ s et 1 + Mini[s - p] < record alors
            record ← 1 + Mini[s - p]
            Choix[s] ← p
          fin si
        fin pour
        Mini[s] ← record
      fin pour
      // Choix permet de retrouver les pièces.
      s ← 10
      Rendu ← []
      tant que s > 0
        ajouter(Rendu, Choix[s])
        s ← s - Choix[s]
      fin tant que
      écrire "10 en ", Mini[10], " pièces : ", Rendu
    vues:
      - tableau: Mini
        reperes: [s]
      - tableau: Choix
    variables: [Pieces, s, p, record, Rendu]
    arrets:
      - Mini[s] ← record
      - s ← s - Choix[s]
    notes:
      - ligne: Choix[s] ← p
        texte: Pour rendre {s}, le mieux jusqu'ici est de donner {p}, puis de rendre {s - p}.
    questions:
      - avant: record ← infini
        si: s = 7
        demande: Quels sont les indices des trois cases de Mini qu'on va lire pour rendre 7 ?
        reponse: "[s - 4, s - 3, s - 1]"
        ordre: libre
        explication: Ce qui reste à rendre après une pièce de 4, de 3 ou de 1.
      - avant: record ← infini
        si: s = 9
        demande: Que va valoir Mini[9] ?
        reponse: record
        jusqua: Mini[s] ← record
        explication: Une pièce, plus le plus petit de Mini[5], Mini[6] et Mini[8].
      - avant: Rendu ← []
        demande: D'après le tableau Choix, quelles pièces va-t-on donner pour rendre 10 ?
        reponse: Rendu
        ordre: libre
        jusqua: fin
        explication: Choix[10] donne 4 et il reste 6 ; Choix[6] donne 3 et il reste 3.
    attendu:
      Mini: [0, 1, 2, 1, 1, 2, 2, 2, 2, 3, 3]
      Rendu: [4, 3, 3]

  - titre: Un glouton plus rapide
    exercice: |
      Écris `compter(Pieces, reste)` : le **nombre** de pièces que donne le glouton.
      `Pieces` va de la plus grosse à la plus petite, qui vaut 1.

      Ta fonction doit répondre vite, même pour mille milliards : ne donne pas les
      pièces une par une.
    depart: |
      fonction compter(Pieces, reste)
        n ← 0
        pour chaque p dans Pieces
          // À compléter
        fin pour
        renvoyer n
      fin fonction
    solution: |
      fonction compter(Pieces, reste)
        n ← 0
        pour chaque p dans Pieces
          n ← n + reste div p
          reste ← reste mod p
        fin pour
        renvoyer n
      fin fonction
    essais:
      - compter([50, 20, 10, 5, 2, 1], 48)
      - compter([4, 3, 1], 6)
      - compter([5, 2, 1], 0)
      - compter([5, 2, 1], 10 ^ 12 + 3)
    hasard:
      fois: 100
      preparer: |
        Pieces ← [alea(6, 20), alea(2, 5), 1]
        reste ← alea(1, 100)
      essai: compter(Pieces, reste)
    interdit: [glouton]
    arguments: modifiables
    aides:
      - Combien de pièces de 20 tiennent dans 48 ? Que reste-t-il ensuite ?
      - "`48 div 20` vaut 2, et `48 mod 20` vaut 8."

  - titre: Le vrai minimum
    exercice: |
      Écris `optimal(Pieces, montant)` : le plus petit nombre de pièces qui fait
      `montant`, ou **-1 si c'est impossible**, comme 3 avec des pièces de 5 et 2.
    depart: |
      fonction optimal(Pieces, montant)
        M[0] ← 0
        pour s de 1 à montant
          M[s] ← infini
          // À compléter
        fin pour
        renvoyer M[montant]
      fin fonction
    solution: |
      fonction optimal(Pieces, montant)
        M[0] ← 0
        pour s de 1 à montant
          M[s] ← infini
          pour chaque p dans Pieces
            si p ≤ s alors
              M[s] ← min(M[s], 1 + M[s - p])
            fin si
          fin pour
        fin pour
        si M[montant] = infini alors
          renvoyer -1
        fin si
        renvoyer M[montant]
      fin fonction
    essais:
      - optimal([4, 3, 1], 6)
      - optimal([5, 2], 6)
      - optimal([5, 2], 3)
      - optimal([5, 2], 0)
      - optimal([25, 10, 7, 1], 499)
    hasard:
      fois: 100
      preparer: |
        Pieces ← [alea(8, 12), alea(4, 7), alea(1, 3)]
        montant ← alea(1, 40)
      essai: optimal(Pieces, montant)
    interdit: [nb]
    arguments: modifiables
    aides:
      - Pour chaque pièce `p` qui ne dépasse pas `s`, regarder `M[s - p]`.
      - Garder dans `M[s]` le plus petit des `1 + M[s - p]`.
      - Une somme impossible à rendre garde la valeur `infini`. Le tester à la fin.

  - titre: À retenir
    texte: |
      - Un algorithme **glouton** fait le choix qui semble le meilleur sur le
        moment, et n'y revient jamais. Il est rapide, mais pas toujours optimal.
      - Tout essayer donne le minimum, mais le nombre d'appels explose.
      - La **programmation dynamique** résout chaque sous-problème une seule fois,
        et garde son résultat. Pour rendre s avec k sortes de pièces, s × k tours
        de boucle suffisent.
