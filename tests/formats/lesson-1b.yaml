# The optional keys that format 1 gained after its first release.
titre: Jouer en pointant
cellules:
  - texte: "![Un point](un%20point.svg) Puis [[continuer]]."
  - question: Combien font 2*3*4 ?
    id: produit
    reponse: 24
  - exercice: Écrire `premier(L)`.
    id: premier
    solution: |
      fonction premier(L)
        renvoyer L[1]
      fin fonction
    essais: ["premier([4, 2])"]
    arguments: modifiables
    cout_max: 2
  - jeu: |
      fonction demander(Choix)
        lire reponse
        renvoyer reponse
      fin fonction

      lire n
      lire face
      ville ← demander(["Agen", "Brest"])
      lire pions
      lire coup
      lire prise
      lire lettre
    saisies:
      - ligne: lire n
        demande: Combien, jusqu'à {2 + max(1, 3)} ?
        nombre: [1, 2 + 3]
        usuel: 2
        boutons: [abandon]
      - ligne: lire face
        menu: [pile, face]
        valeurs: [P, F]
      - dans: demander
        menu: Choix
        valeurs: numeros
      - ligne: lire pions
        pions: n
        couleurs: 6
      - ligne: lire coup
        tours: [G, D]
      - ligne: lire prise
        allumettes: n - 1
      - lettres: P F
        sauf: face
    entrees: [4, F, 2, 1123, GD, 3, P]
