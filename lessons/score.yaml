titre: Noter une proposition
resume: Les pions bien placés et mal placés du Mastermind, en deux passages.
theme: Jeux
niveau: Première
duree: 50 min
objectif: Comparer deux tableaux sans compter deux fois le même pion.
cellules:
  - titre: Bien placé, mal placé
    texte: |
      Au Mastermind, chaque proposition reçoit deux nombres :

      - les pions **bien placés** : la bonne couleur, à la bonne place ;
      - les pions **mal placés** : une couleur du secret, mais à une autre place.

      Un pion ne compte qu'**une seule fois**, dans le secret comme dans la proposition.
      C'est facile à dire, mais les couleurs répétées tendent des pièges.

  - titre: À la main
    question: |
      Le secret est `1 2 3 4`, et le joueur propose `1 1 1 1`. Quelle est la réponse ?
    choix:
      - 1 bien placé, 3 mal placés
      - 1 bien placé, aucun mal placé
      - 1 bien placé, 1 mal placé
    reponse: 1 bien placé, aucun mal placé
    explication: |
      Le secret n'a qu'un pion de couleur 1, et il a déjà servi. Pour s'en souvenir,
      l'algorithme va **rayer** chaque pion qu'il compte.

  - titre: Premier passage, les bien placés
    algo: |
      procédure compter_bien_placés()
        globales CopieS, CopieP, NbrCoulPlacees
        CopieS ← Combinaison
        CopieP ← Proposition
        NbrCoulPlacees ← 0
        pour i de 1 à NbrColonnes
          si CopieP[i] = CopieS[i] alors
            NbrCoulPlacees ← NbrCoulPlacees + 1
            CopieS[i] ← 'x'
            CopieP[i] ← 'y'
          fin si
        fin pour
      fin procédure

      NbrColonnes ← 4
      Combinaison ← [1, 1, 2, 3]
      Proposition ← [3, 1, 1, 1]
      compter_bien_placés()
      écrire "Secret ", Combinaison, ", essai ", Proposition
      écrire "Bien placés : ", NbrCoulPlacees
    vues:
      - pions: [CopieS, CopieP]
        reperes: [i, i]
    variables: [i, NbrCoulPlacees]
    arrets: ["si CopieP[i] = CopieS[i]"]
    notes:
      - ligne: CopieS ← Combinaison
        texte: On travaille sur des copies, car le secret doit rester intact pour l'essai suivant.
      - ligne: CopieP ← Proposition
        texte: CopieS est la copie du secret, et CopieP celle de la proposition.
      - ligne: CopieS[i] ← 'x'
        texte: Ce pion du secret a servi. On le raye d'un x.
      - ligne: CopieP[i] ← 'y'
        texte: Celui de la proposition aussi. On le raye d'un y.
    questions:
      - avant: NbrCoulPlacees ← 0
        demande: Combien de pions bien placés va-t-on trouver ?
        reponse: NbrCoulPlacees
        jusqua: fin
        explication: On ne compare que les pions qui sont l'un au-dessus de l'autre.
    attendu:
      NbrCoulPlacees: 1
      CopieS: '[1, "x", 2, 3]'
      CopieP: '[3, "y", 1, 1]'
      Combinaison: "[1, 1, 2, 3]"

  - titre: Pourquoi x et y ?
    question: |
      Le second passage va comparer chaque pion de `CopieP` à chaque pion de `CopieS`.
      Que se passerait-il si l'on avait rayé les deux rangées avec la même lettre ?
    choix:
      - Rien ne changerait.
      - Deux pions rayés seraient comptés comme un mal placé.
      - On ne trouverait plus aucun mal placé.
    reponse: Deux pions rayés seraient comptés comme un mal placé.
    explication: Un x est égal à un autre x. Avec x d'un côté et y de l'autre, un pion rayé n'est plus égal à rien.

  - titre: Second passage, les mal placés
    algo: |
      procédure compter_mal_placés()
        globales NbrCoulBonnes
        NbrCoulBonnes ← 0
        pour i de 1 à NbrColonnes
          pour j de 1 à NbrColonnes
            si CopieP[i] = CopieS[j] alors
              NbrCoulBonnes ← NbrCoulBonnes + 1
              CopieS[j] ← 'x'
              CopieP[i] ← 'y'
            fin si
          fin pour
        fin pour
      fin procédure

      compter_mal_placés()
      écrire "Mal placés : ", NbrCoulBonnes
    vues:
      - pions: [CopieS, CopieP]
        reperes: [j, i]
    variables: [i, j, NbrCoulPlacees, NbrCoulBonnes]
    arrets: [NbrCoulBonnes ← NbrCoulBonnes + 1]
    notes:
      - ligne: NbrCoulBonnes ← NbrCoulBonnes + 1
        texte: Le pion {i} de la proposition a la couleur du pion {j} du secret.
      - ligne: CopieP[i] ← 'y'
        texte: Les deux pions sont rayés. Aucun ne pourra resservir.
    questions:
      - avant: NbrCoulBonnes ← 0
        demande: Combien de pions mal placés va-t-on trouver ?
        reponse: NbrCoulBonnes
        jusqua: fin
        explication: Il reste deux 1 dans la proposition, mais un seul dans le secret. Le 3 compte aussi.
      - avant: si CopieP[i] = CopieS[j]
        si: i = 4 et j = 1
        demande: Au départ, ces deux pions étaient de la même couleur. Le test est-il vrai ou faux ?
        explication: Le pion du secret a déjà servi. Il est rayé, et ne compte plus.
    attendu:
      NbrCoulBonnes: 2

  - titre: Une partie
    algo: |
      Combinaison ← [2, 5, 3, 2]
      Essais ← [[1, 1, 2, 2], [3, 5, 2, 3], [2, 5, 3, 2]]
      NbrEssais ← 0
      NbrCoulPlacees, NbrCoulBonnes ← 0, 0
      CopieS, CopieP ← [], []
      répéter
        NbrEssais ← NbrEssais + 1
        Proposition ← Essais[NbrEssais]
        compter_bien_placés()
        compter_mal_placés()
        Gagne ← (NbrCoulPlacees = NbrColonnes)
        mécrire "Essai ", NbrEssais, " ", Proposition, " : "
        écrire [NbrCoulPlacees, NbrCoulBonnes]
      jusqu'à Gagne ou NbrEssais = longueur(Essais)
      écrire "Gagné : ", Gagne
    vues:
      - pions: [Combinaison, Proposition, CopieS, CopieP]
    variables: [NbrEssais, NbrCoulPlacees, NbrCoulBonnes, Gagne]
    arrets: [jusqu'à Gagne]
    notes:
      - ligne: Gagne ← (
        texte: La partie est gagnée quand les {NbrColonnes} pions sont bien placés.
    questions:
      - avant: compter_bien_placés()
        demande: Note cet essai : tape le nombre de bien placés, puis de mal placés.
        reponse: "[NbrCoulPlacees, NbrCoulBonnes]"
        jusqua: Gagne ← (
        explication: Le dernier 2 est bien placé. L'autre 2 de l'essai répond au premier pion du secret.
    attendu:
      Gagne: oui
      NbrEssais: 3

  - titre: Six cas délicats
    algo: |
      fonction noter(S, P)
        globales Combinaison, Proposition
        Combinaison, Proposition ← S, P
        compter_bien_placés()
        compter_mal_placés()
        renvoyer [NbrCoulPlacees, NbrCoulBonnes]
      fin fonction

      Cas ← [[[1, 1, 2, 3], [3, 1, 1, 1]],
             [[1, 2, 3, 4], [4, 3, 2, 1]],
             [[1, 1, 2, 2], [2, 2, 1, 1]],
             [[1, 2, 2, 2], [2, 1, 1, 1]],
             [[1, 2, 3, 4], [1, 1, 1, 1]],
             [[2, 5, 3, 2], [3, 5, 2, 3]]]
      écrire "Secret, essai : [bien placés, mal placés]"
      pour k de 1 à longueur(Cas)
        Note ← noter(Cas[k, 1], Cas[k, 2])
        écrire Combinaison, ", ", Proposition, " : ", Note
      fin pour
    vues:
      - pions: [Combinaison, Proposition]
    variables: [k]
    arrets: [écrire Combinaison]
    questions:
      - avant: compter_bien_placés()
        si: k = 3 ou k = 4
        passage: tous
        demande: Secret {Combinaison}, essai {Proposition}. Combien de bien placés, puis de mal placés ?
        reponse: Note
        jusqua: écrire Combinaison
        explication: Une couleur compte autant de fois qu'elle figure dans la rangée qui en a le moins.
    attendu:
      sortie: |
        Secret, essai : [bien placés, mal placés]
        [1, 1, 2, 3], [3, 1, 1, 1] : [1, 2]
        [1, 2, 3, 4], [4, 3, 2, 1] : [0, 4]
        [1, 1, 2, 2], [2, 2, 1, 1] : [0, 4]
        [1, 2, 2, 2], [2, 1, 1, 1] : [0, 2]
        [1, 2, 3, 4], [1, 1, 1, 1] : [1, 0]
        [2, 5, 3, 2], [3, 5, 2, 3] : [1, 2]

  - titre: Compter une couleur
    exercice: |
      Écris `combien(T, c)`, qui renvoie le nombre de pions de couleur `c` dans le
      tableau `T`.
    depart: |
      fonction combien(T, c)
        n ← 0
        // À compléter
        renvoyer n
      fin fonction
    solution: |
      fonction combien(T, c)
        n ← 0
        pour chaque pion dans T
          si pion = c alors
            n ← n + 1
          fin si
        fin pour
        renvoyer n
      fin fonction
    essais:
      - combien([3, 1, 1, 1], 1)
      - combien([3, 1, 1, 1], 3)
      - combien([3, 1, 1, 1], 2)
      - combien([6, 2, 6, 5, 6], 6)
    hasard:
      fois: 50
      preparer: T ← [alea(1, 3), alea(1, 3), alea(1, 3), alea(1, 3)]
      essai: combien(T, 2)
    arguments: modifiables
    aides:
      - Parcourir T avec `pour chaque pion dans T`.
      - Ajouter 1 à n quand le pion est égal à c.

  - titre: Réparer la note
    exercice: |
      `evaluer(S, P)` doit renvoyer `[bien placés, mal placés]` pour le secret `S` et la
      proposition `P`, **sans les modifier**. Les couleurs vont de 1 à 6.

      Cette version compte parfois trop de pions. Répare-la, avec les deux passages ou
      avec la fonction `combien`.
    depart: |
      fonction evaluer(S, P)
        bien ← 0
        mal ← 0
        pour i de 1 à longueur(S)
          si P[i] = S[i] alors
            bien ← bien + 1
          sinon si P[i] dans S alors
            mal ← mal + 1
          fin si
        fin pour
        renvoyer [bien, mal]
      fin fonction
    solution: |
      fonction evaluer(S, P)
        bien ← 0
        pour i de 1 à longueur(S)
          si P[i] = S[i] alors
            bien ← bien + 1
          fin si
        fin pour
        communs ← 0
        pour c de 1 à 6
          communs ← communs + min(combien(S, c), combien(P, c))
        fin pour
        renvoyer [bien, communs - bien]
      fin fonction
    essais:
      - evaluer([1, 2, 3, 4], [4, 3, 2, 1])
      - evaluer([1, 2, 3, 4], [1, 1, 1, 1])
      - evaluer([1, 1, 2, 3], [3, 1, 1, 1])
      - evaluer([1, 2, 2, 2], [2, 1, 1, 1])
      - evaluer([2, 5, 3, 2], [3, 5, 2, 3])
      - evaluer([6, 6, 1, 2, 5], [5, 6, 6, 6, 5])
    hasard:
      fois: 200
      preparer: |
        S ← [alea(1, 4), alea(1, 4), alea(1, 6), alea(1, 6)]
        P ← [alea(1, 6), alea(1, 6), alea(1, 4), alea(1, 4)]
      essai: evaluer(S, P)
    interdit: [noter, compter_bien_placés, compter_mal_placés]
    aides:
      - Ici, un même pion du secret peut répondre à plusieurs pions de la proposition.
      - Copier S et P, rayer tous les bien placés, et seulement ensuite chercher les mal placés.
      - Autre méthode. Pour chaque couleur c, `min(combien(S, c), combien(P, c))` pions sont communs, bien placés compris.

  - titre: À retenir
    texte: |
      - On compte **d'abord** tous les bien placés, **ensuite** les mal placés.
      - Un pion compté est rayé, avec une marque différente dans chaque rangée.
      - On raye dans des **copies**, pour garder le secret intact.

      Il ne reste qu'à jouer : c'est la leçon `mastermind`.
