titre: Tirer la combinaison secrète
resume: Le tirage du Mastermind, avec puis sans répétition.
theme: Jeux
niveau: Première
duree: 45 min
objectif: Remplir un tableau au hasard, refuser un tirage, et s'assurer qu'une boucle s'arrête.
cellules:
  - titre: Le secret du Mastermind
    texte: |
      Au Mastermind, un joueur cache une rangée de pions de couleur, et l'autre doit la
      deviner. Ici, c'est l'ordinateur qui cache.

      Chaque couleur porte un numéro. La rangée secrète est donc un tableau de nombres,
      `Combinaison`, et `alea(1, 4)` tire au hasard un entier de 1 à 4.

      Comment remplir ce tableau ? Et si l'on veut des couleurs **toutes différentes** ?

  - titre: Les réglages
    code: |
      NbrColonnes ← 4        // le nombre de pions
      NbrMaxiCouleurs ← 6    // les couleurs de la boîte
      NbrCouleurs ← 4        // celles de cette partie
      NbrCouleurs ← min(NbrCouleurs, NbrMaxiCouleurs)
      écrire NbrColonnes, " pions, ", NbrCouleurs, " couleurs"
    attendu:
      NbrColonnes: 4
      NbrCouleurs: 4
      NbrMaxiCouleurs: 6

  - titre: Combien de secrets ?
    question: |
      Il y a {NbrColonnes} pions et {NbrCouleurs} couleurs. Une même couleur peut servir
      plusieurs fois. Combien de combinaisons différentes peut-on cacher ?
    reponse: "{NbrCouleurs ^ NbrColonnes}"
    explication: |
      Chaque pion a {NbrCouleurs} couleurs possibles, quelles que soient celles des autres :
      on multiplie, ce qui fait {NbrCouleurs} puissance {NbrColonnes}.

  - titre: Tirer avec répétitions
    algo: |
      Combinaison ← tableau(NbrColonnes, 0)
      pour i de 1 à NbrColonnes
        Combinaison[i] ← alea(1, NbrCouleurs)
      fin pour
      écrire "Avec répétitions : ", Combinaison
    vues:
      - pions: [Combinaison]
        reperes: [i]
    variables: [i, NbrColonnes, NbrCouleurs]
    arrets: ["Combinaison[i] ← alea"]
    notes:
      - ligne: Combinaison ← tableau
        texte: Les {NbrColonnes} trous sont encore vides.
      - ligne: Combinaison[i] ← alea
        texte: Le pion {i} reçoit la couleur {Combinaison[i]}, sans regarder les autres.
    questions:
      - avant: Combinaison[i] ← alea
        passage: 2
        demande: Le premier pion a la couleur {Combinaison[1]}. Entre combien de couleurs le deuxième est-il tiré ?
        reponse: NbrCouleurs
        explication: Le hasard n'a pas de mémoire. La couleur {Combinaison[1]} a autant de chances que les autres.
    attendu:
      longueur(Combinaison): 4
      min(Combinaison) ≥ 1 et max(Combinaison) ≤ 4: oui

  - titre: Le tirage est-il équitable ?
    algo: |
      Effectifs ← tableau(NbrCouleurs, 0)
      pour serie de 1 à 6
        NbrTirages ← 100 * serie
        répéter 100 fois
          c ← alea(1, NbrCouleurs)
          Effectifs[c] ← Effectifs[c] + 1
        fin répéter
      fin pour
      écrire "Sur ", NbrTirages, " tirages : ", Effectifs
    vues:
      - histogramme: Effectifs
    variables: [c, somme(Effectifs)]
    arrets: [NbrTirages ← 100]
    notes:
      - ligne: NbrTirages ← 100
        texte: "[[continuer]] fait cent tirages d'un coup."
    questions:
      - avant: pour serie
        demande: On va faire 600 tirages. Combien de fois chaque couleur sortira-t-elle, en moyenne ?
        reponse: 600 / NbrCouleurs
        explication: Ce n'est qu'une moyenne. Regarde de combien les barres s'en écartent.
    attendu:
      somme(Effectifs): 600

  - titre: Des couleurs toutes différentes
    texte: |
      Dans une variante du jeu, une couleur ne sert qu'**une seule fois**.

      L'idée : tirer un pion, puis le comparer à **tous** ceux qui le précèdent. Tant qu'il
      a la couleur de l'un d'eux, on le tire à nouveau.

      Le booléen `Doublon` retient si l'on a rencontré la même couleur. On ne sait pas
      d'avance combien de tirages il faudra : d'où la boucle `répéter … jusqu'à`.

  - titre: Un réglage dangereux
    question: On applique cette idée à 5 pions, avec 4 couleurs. Que se passe-t-il ?
    choix:
      - Le cinquième pion reste vide.
      - Deux pions ont la même couleur.
      - L'algorithme ne s'arrête jamais.
      - Cela dépend du hasard.
    reponse: L'algorithme ne s'arrête jamais.
    explication: |
      Les quatre premiers pions prennent les quatre couleurs, et tous les tirages du
      cinquième sont refusés. Il faut donc tester les réglages avant de commencer.

  - titre: Tirer sans répétition
    algo: |
      Combinaison ← tableau(NbrColonnes, 0)
      NbrTirages ← 0
      si NbrColonnes > NbrCouleurs alors
        écrire "Impossible : plus de pions que de couleurs."
      sinon
        pour i de 1 à NbrColonnes
          répéter
            Combinaison[i] ← alea(1, NbrCouleurs)
            NbrTirages ← NbrTirages + 1
            Doublon ← faux
            pour j de 1 à i - 1
              si Combinaison[j] = Combinaison[i] alors
                Doublon ← vrai
              fin si
            fin pour
          jusqu'à non Doublon
        fin pour
        écrire "Sans répétition : ", Combinaison
        écrire "Il a fallu ", NbrTirages, " tirages."
      fin si
    vues:
      - pions: [Combinaison]
        reperes: [i]
    variables: [i, j, Doublon, NbrTirages]
    arrets: [jusqu'à non Doublon]
    notes:
      - ligne: si NbrColonnes > NbrCouleurs
        texte: Sans ce test, un mauvais réglage ferait tourner la boucle sans fin.
      - ligne: Combinaison[i] ← alea
        texte: On essaie la couleur {Combinaison[i]} pour le pion {i}.
      - ligne: Doublon ← vrai
        texte: Le pion {j} a déjà cette couleur. Il faudra recommencer.
    questions:
      - avant: Doublon ← faux
        si: i = 3
        demande: Le pion 3 vient d'être tiré. Que vaudra Doublon après les comparaisons ?
        reponse: Doublon
        jusqua: jusqu'à non Doublon
        explication: On compare sa couleur, {Combinaison[3]}, aux couleurs {Combinaison[1]} et {Combinaison[2]}.
      - avant: Combinaison[i] ← alea
        si: i = NbrCouleurs
        demande: Quelle couleur le pion {i} finira-t-il par avoir ?
        reponse: Combinaison[NbrCouleurs]
        jusqua: fin
        explication: C'est la seule qui reste, mais l'algorithme doit attendre que le hasard la lui donne.
    attendu:
      1 dans Combinaison et 2 dans Combinaison: oui
      3 dans Combinaison et 4 dans Combinaison: oui

  - titre: Repérer un doublon
    exercice: |
      Écris la fonction `tous_differents(T)`. Elle renvoie `vrai` si aucune couleur
      n'apparaît deux fois dans le tableau `T`, et `faux` sinon.
    depart: |
      fonction tous_differents(T)
        renvoyer T[1] ≠ T[2]
      fin fonction
    solution: |
      fonction tous_differents(T)
        pour i de 2 à longueur(T)
          pour j de 1 à i - 1
            si T[j] = T[i] alors
              renvoyer faux
            fin si
          fin pour
        fin pour
        renvoyer vrai
      fin fonction
    essais:
      - tous_differents([1, 2, 3, 4])
      - tous_differents([1, 2, 3, 3])
      - tous_differents([2, 1, 3, 2])
      - tous_differents([4, 4, 1, 2])
      - tous_differents([6, 5, 4, 3, 2, 6])
      - tous_differents([5])
    hasard:
      fois: 100
      preparer: T ← [alea(1, 6), alea(1, 6), alea(1, 6), alea(1, 6)]
      essai: tous_differents(T)
    arguments: modifiables
    aides:
      - Deux pions de même couleur ne sont pas toujours voisins. Il faut deux boucles.
      - Pour chaque pion i, regarder les pions j de 1 à i - 1.
      - Renvoyer faux dès la première égalité, et vrai seulement après les deux boucles.

  - titre: À toi de tirer
    exercice: |
      Complète `tirer(n, c)` pour qu'elle renvoie `n` couleurs **différentes**, prises de
      1 à `c`. Toutes les combinaisons doivent avoir la même chance de sortir.

      Si c'est impossible, elle renvoie le tableau vide `[]`.
    depart: |
      fonction tirer(n, c)
        T ← []
        pour i de 1 à n
          ajouter(T, alea(1, c))
        fin pour
        renvoyer T
      fin fonction
    solution: |
      fonction tirer(n, c)
        T ← []
        si n ≤ c alors
          pour i de 1 à n
            répéter
              couleur ← alea(1, c)
            jusqu'à non (couleur dans T)
            ajouter(T, couleur)
          fin pour
        fin si
        renvoyer T
      fin fonction
    essais:
      - tirer(5, 4)
      - tirer(1, 1)
      - longueur(tirer(4, 6))
      - tous_differents(tirer(6, 6)) = vrai
    hasard:
      comparer: frequences
      essai: tirer(3, 4)
    aides:
      - Commencer par le cas impossible, en comparant n et c.
      - Le test `couleur dans T` dit si une couleur est déjà prise.
      - Tirer à nouveau jusqu'à obtenir une couleur libre. Prendre la couleur d'à côté fausserait les chances.

  - titre: À retenir
    texte: |
      - Avec répétitions, une boucle `pour` suffit : un tirage par pion.
      - Sans répétition, on **refuse** un tirage et on recommence. Le nombre de tours dépend
        du hasard.
      - Devant une boucle `répéter` ou `tant que`, demande-toi toujours si elle peut
        s'arrêter. Ici, il faut au moins autant de couleurs que de pions.

      La leçon `score` apprend à noter une proposition.
