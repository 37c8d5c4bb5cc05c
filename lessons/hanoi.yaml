titre: Les tours de Hanoï
resume: Déplacer une tour disque par disque, puis laisser faire la récursivité.
theme: Jeux
niveau: Terminale
duree: 50 min
objectif: Résoudre un problème par récursivité, et compter les coups de la solution.
cellules:
  - titre: La règle
    texte: |
      Des disques sont empilés sur la tour **A**, du plus grand au plus petit. Il
      faut tous les amener sur la tour **C**, en respectant deux règles :

      - on ne déplace qu'**un disque à la fois**, celui du dessus ;
      - on ne pose jamais un disque sur **un plus petit**.

      Un coup, c'est une tour de départ, puis une tour d'arrivée : `AC` déplace un
      disque de A vers C. [[abandon]] arrête la partie.

      Commence avec 3 disques, puis essaie avec 4. Où sont les autres disques au
      moment où tu déplaces le plus grand ?

  - code: {fichier: saisie.algo}
    cache: oui

  - cache: oui
    code: |
      // Chaque tour est une pile ; le disque 1 est le plus petit.
      fonction installer(n)
        T["A"] ← []
        T["B"] ← []
        T["C"] ← []
        pour d de n à 1 pas -1
          empiler(T["A"], d)
        fin pour
        renvoyer T
      fin fonction

      fonction dessus(Tour)
        si est_vide(Tour) alors
          renvoyer infini
        fin si
        renvoyer Tour[longueur(Tour)]
      fin fonction

      fonction coup_permis(Tours, c)
        si longueur(c) ≠ 2 alors
          écrire "Tape deux lettres : le départ, puis l'arrivée."
        sinon si pos(c[1], "ABC") = 0 ou pos(c[2], "ABC") = 0 alors
          écrire "Les tours s'appellent A, B et C."
        sinon si c[1] = c[2] alors
          écrire "Choisis deux tours différentes."
        sinon si est_vide(Tours[c[1]]) alors
          écrire "La tour ", c[1], " est vide."
        sinon si dessus(Tours[c[1]]) > dessus(Tours[c[2]]) alors
          mécrire "Interdit : le disque ", dessus(Tours[c[1]])
          écrire " est plus grand que le ", dessus(Tours[c[2]]), "."
        sinon
          renvoyer vrai
        fin si
        renvoyer faux
      fin fonction

      // Un coup permis, comme "AC", ou "" pour abandonner.
      fonction lire_coup(Tours, numero)
        saisie : texte
        répéter
          mécrire "Coup ", numero
          écrire " : de quelle tour vers quelle tour (AB, CA…) ?"
          lire saisie
          si abandonne(saisie) alors
            renvoyer ""
          fin si
        jusqu'à coup_permis(Tours, nettoyer(saisie))
        renvoyer nettoyer(saisie)
      fin fonction

  - titre: À toi de jouer
    jeu: |
      n ← regler("Combien de disques ?", 1, 8, 3)
      si Abandon alors renvoyer "Partie abandonnée."
      Tours ← installer(n)
      coups ← 0
      répéter
        c ← lire_coup(Tours, coups + 1)
        si c ≠ "" alors
          disque ← depiler(Tours[c[1]])
          empiler(Tours[c[2]], disque)
          coups ← coups + 1
          écrire "Disque ", disque, " : ", c[1], " → ", c[2]
        fin si
      jusqu'à longueur(Tours["C"]) = n ou c = ""
      si c = "" alors
        écrire "Abandon après ", pluriel(coups, "coup"), "."
      sinon
        écrire "Gagné en ", pluriel(coups, "coup"), " !"
        si coups = 2 ^ n - 1 alors
          écrire "Personne ne peut faire mieux."
        sinon
          écrire "On peut faire mieux : essaie encore."
        fin si
      fin si
    vues:
      - tours: Tours
    saisies:
      - dans: regler
        demande: "{question}"
        nombre: [mini, maxi]
        usuel: usuel
        boutons: [abandon]
      - dans: lire_coup
        demande: "Coup {numero} : de quelle tour vers quelle tour ?"
        tours: [A, B, C]
        boutons: [abandon]
    entrees: [3, AC, AB, CB, AC, BA, BC, AC]
    attendu:
      coups: 7
      Tours["C"]: [3, 2, 1]

  - question: Tu déplaces le **plus grand** disque de A vers C. Où sont tous les autres, à ce moment-là ?
    choix:
      - tous sur A
      - tous sur B
      - tous sur C
      - cela dépend de la partie
    reponse: tous sur B
    explication: Ils ne peuvent être ni sur lui, ni sous lui. Il ne leur reste que la tour B.

  - titre: Un problème plus petit
    texte: |
      Pour amener **n** disques de A vers C, il faut donc :

      1. amener les **n − 1** disques du dessus de A vers B ;
      2. déplacer le grand disque de A vers C ;
      3. amener les **n − 1** disques de B vers C.

      Les étapes 1 et 3 sont le même problème, avec un disque de moins. La
      procédure va donc s'appeler elle-même : elle est **récursive**. Avec zéro
      disque, il n'y a rien à faire : c'est le **cas de base**.

      [[continuer]] te mène d'un coup au suivant.

  - titre: La solution récursive
    algo: |
      procédure hanoi(n, depart, arrivee, relais)
        globales coups
        si n > 0 alors
          hanoi(n - 1, depart, relais, arrivee)
          disque ← depiler(Tours[depart])
          empiler(Tours[arrivee], disque)
          coups ← coups + 1
          hanoi(n - 1, relais, arrivee, depart)
        fin si
      fin procédure

      Tours ← installer(4)
      coups ← 0
      hanoi(4, "A", "C", "B")
      écrire "4 disques : ", coups, " coups"
    vues:
      - tours: Tours
    variables: [n, depart, arrivee, relais, coups]
    arrets:
      - coups ← coups + 1
    notes:
      - ligne: empiler(Tours[arrivee]
        texte: Le disque {n} passe de {depart} à {arrivee}.
    questions:
      - avant: hanoi(4, "A", "C", "B")
        demande: Sur quelle tour le petit disque ira-t-il au premier coup ?
        reponse: arrivee
        jusqua: coups ← coups + 1
        explication: 4 disques vers C, donc d'abord 3 vers B, donc 2 vers C, donc 1 vers B.
      - avant: hanoi(n - 1, relais, arrivee, depart)
        si: n = 4
        demande: Le grand disque est arrivé, au coup {coups}. Combien de coups en tout, à la fin ?
        reponse: coups
        jusqua: fin
        explication: 7 coups pour dégager le grand disque, 1 pour le déplacer, 7 pour le recouvrir.
    attendu:
      coups: 15
      Tours["C"]: [4, 3, 2, 1]

  - titre: Compter les coups
    algo: |
      Compte ← tableau(8, 0)
      pour disques de 1 à 8
        Tours ← installer(disques)
        coups ← 0
        hanoi(disques, "A", "C", "B")
        Compte[disques] ← coups
      fin pour
      écrire "De 1 à 8 disques : ", Compte
    vues:
      - histogramme: Compte
    variables: [disques, coups]
    arrets:
      - Tours ← installer(disques)
    notes:
      - ligne: Compte ← tableau(8, 0)
        texte: "[[continuer]] ajoute un disque."
    questions:
      - avant: Tours ← installer(disques)
        si: disques = 6
        demande: Combien de coups faudra-t-il pour 6 disques ?
        reponse: coups
        jusqua: Compte[disques] ← coups
        explication: Deux fois 31, plus 1. Pour n disques, cela fait 2ⁿ − 1 coups.
    attendu:
      Compte: [1, 3, 7, 15, 31, 63, 127, 255]

  - question: |
      D'après la légende, des moines déplacent une tour de **64 disques**, et le
      monde finira avec leur dernier coup. À un coup par seconde, combien de temps
      leur faut-il ?
    choix:
      - environ une journée
      - environ un an
      - environ 6000 ans
      - environ 585 milliards d'années
    reponse: environ 585 milliards d'années
    explication: 2⁶⁴ − 1 = {2 ^ 64 - 1} secondes, soit une quarantaine de fois l'âge de l'Univers.

  - titre: La liste des coups
    exercice: |
      Écris `solution(n, depart, arrivee, relais)`, qui renvoie le **tableau** des
      coups. Ainsi, `solution(2, "A", "C", "B")` vaut `["AB", "AC", "BC"]`.

      Le signe `+` met bout à bout deux textes, ou deux tableaux.
    depart: |
      fonction solution(n, depart, arrivee, relais)
        // À compléter : le cas de base, puis deux appels
        renvoyer [depart + arrivee]
      fin fonction
    solution: |
      fonction solution(n, depart, arrivee, relais)
        si n = 0 alors
          renvoyer []
        fin si
        Avant ← solution(n - 1, depart, relais, arrivee)
        Apres ← solution(n - 1, relais, arrivee, depart)
        renvoyer Avant + [depart + arrivee] + Apres
      fin fonction
    essais:
      - solution(1, "A", "C", "B")
      - solution(2, "A", "C", "B")
      - solution(3, "A", "C", "B")
      - solution(3, "B", "A", "C")
    hasard:
      fois: 20
      preparer: n ← alea(1, 7)
      essai: solution(n, "C", "B", "A")
    vues:
      - appels: solution
    aides:
      - Avec zéro disque, renvoyer le tableau vide, `[]`.
      - Les n − 1 petits disques vont d'abord de `depart` à `relais`, puis de `relais` à `arrivee`.
      - Ranger les résultats des deux appels dans `Avant` et `Apres`, et mettre le coup du grand disque entre les deux.

  - titre: Une règle de plus
    exercice: |
      Nouvelle règle : un disque ne peut aller que sur une tour **voisine**. Pour
      aller de A à C, il doit donc passer par B. Avec un disque, il faut 2 coups ;
      avec deux disques, il en faut 8.

      Écris `coups_voisins(n)` : le nombre de coups pour amener n disques de A à C.
    depart: |
      fonction coups_voisins(n)
        si n = 0 alors
          renvoyer 0
        fin si
        renvoyer 2 * coups_voisins(n - 1) + 1
      fin fonction
    solution: |
      fonction coups_voisins(n)
        si n = 0 alors
          renvoyer 0
        fin si
        renvoyer 3 * coups_voisins(n - 1) + 2
      fin fonction
    essais:
      - coups_voisins(1)
      - coups_voisins(2)
      - coups_voisins(3)
    hasard:
      fois: 20
      preparer: n ← alea(1, 10)
      essai: coups_voisins(n)
    aides:
      - Le grand disque fait deux coups. Où doivent être les autres quand il va de A à B ? Et de B à C ?
      - Les petits disques vont de A à C, reviennent en A, puis retournent en C.

  - titre: À retenir
    texte: |
      - Une procédure **récursive** ramène un problème au même problème, en plus
        petit, jusqu'à un **cas de base**.
      - Pour l'écrire, on fait confiance aux appels : inutile de les dérouler.
      - Chaque appel a ses propres paramètres. La **pile des appels** retient où
        chacun en est.
      - Il faut **2ⁿ − 1** coups : un disque de plus double le travail. Ce coût est
        **exponentiel**.
