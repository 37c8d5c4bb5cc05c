titre: Le Mastermind
resume: Percer un code secret, puis voir l'ordinateur y arriver en cinq essais.
theme: Jeux
niveau: Première, Terminale
duree: 55 min
objectif: Éliminer les codes impossibles, et choisir l'essai dont le pire cas est le meilleur.
cellules:
  - titre: La règle
    texte: |
      L'ordinateur cache une combinaison de **4 pions** de couleur. Les couleurs
      sont numérotées, et tu as **10 essais** pour la trouver.

      Un essai est une rangée de pions, comme `1123`. L'ordinateur donne :

      - un ● par pion **bien placé** ;
      - un ○ par pion de la bonne couleur, mais **mal placé**.

      Il ne dit pas lesquels, et un pion ne compte qu'une fois. Si le secret est
      1123, l'essai 3111 obtient ●○○.

      Avant de jouer, tu peux changer ces nombres. [[abandon]] arrête la partie.

  - code: {fichier: saisie.algo}
    cache: oui

  - cache: oui
    code: |
      NbrMaxiCouleurs ← 6

      fonction tirer(NbrColonnes, NbrCouleurs, distinctes)
        Combinaison ← []
        tant que longueur(Combinaison) < NbrColonnes
          c ← alea(1, NbrCouleurs)
          si non (distinctes et c dans Combinaison) alors
            ajouter(Combinaison, c)
          fin si
        fin tant que
        renvoyer Combinaison
      fin fonction

      // [bien placés, mal placés], en deux passages
      fonction noter(Combinaison, Proposition)
        CopieS ← Combinaison
        CopieP ← Proposition
        NbrCoulPlacees ← 0
        NbrCoulBonnes ← 0
        pour i de 1 à longueur(CopieS)
          si CopieS[i] = CopieP[i] alors
            NbrCoulPlacees ← NbrCoulPlacees + 1
            CopieS[i] ← 'x'
            CopieP[i] ← 'y'
          fin si
        fin pour
        pour i de 1 à longueur(CopieS)
          pour j de 1 à longueur(CopieP)
            si CopieS[i] = CopieP[j] alors
              NbrCoulBonnes ← NbrCoulBonnes + 1
              CopieS[i] ← 'x'
              CopieP[j] ← 'y'
            fin si
          fin pour
        fin pour
        renvoyer [NbrCoulPlacees, NbrCoulBonnes]
      fin fonction

      // [1, 1, 2, 3] donne "1123".
      fonction coller(Pions)
        t ← ""
        pour chaque pion dans Pions
          t ← t + pion
        fin pour
        renvoyer t
      fin fonction

      // "1123" donne [1, 1, 2, 3] ; [] s'il y a autre chose
      // que des chiffres et des espaces.
      fonction chiffres(saisie)
        Pions ← []
        pour chaque c dans coller(mots(saisie))
          si pos(c, "0123456789") = 0 alors
            renvoyer []
          fin si
          ajouter(Pions, nombre(c))
        fin pour
        renvoyer Pions
      fin fonction

      // Une proposition nouvelle, ou [] pour abandonner.
      fonction lire_pions(numero, n, couleurs, Plateau)
        saisie : texte
        tant que vrai
          mécrire "Essai ", numero, " sur ", longueur(Plateau)
          écrire " : ", n, " chiffres de 1 à ", couleurs, " ?"
          lire saisie
          P ← chiffres(saisie)
          si abandonne(saisie) alors
            renvoyer []
          sinon si est_vide(P) alors
            écrire "Tape un chiffre par pion, et rien d'autre."
          sinon si longueur(P) ≠ n alors
            écrire "Il faut ", n, " pions, pas ", longueur(P), "."
          sinon si min(P) < 1 ou max(P) > couleurs alors
            écrire "Les couleurs vont de 1 à ", couleurs, "."
          sinon si P dans Plateau alors
            écrire "Tu as déjà proposé ", coller(P), "."
          sinon
            renvoyer P
          fin si
        fin tant que
      fin fonction

      procédure annoncer(Proposition, Score)
        mécrire coller(Proposition), " : "
        mécrire pluriel(Score[1], "bien placé"), ", "
        écrire pluriel(Score[2], "mal placé"), "."
      fin procédure

  - titre: À toi de jouer
    jeu: |
      distinctes ← choisir("Les couleurs du secret…",
        ["peuvent se répéter", "sont toutes distinctes"]) = 2
      NbrColonnes ← regler("Combien de pions ?", 3, 6, 4)
      choix ← "Combien de couleurs ?"
      si distinctes alors
        mini ← NbrColonnes + 1
        NbrCouleurs ← regler(choix, mini, 9, mini)
      sinon
        NbrCouleurs ← regler(choix, 2, NbrMaxiCouleurs, 4)
      fin si
      NbrLignes ← regler("Combien d'essais ?", 4, 12, 10)
      si Abandon alors renvoyer "Partie abandonnée."
      Combinaison ← tirer(NbrColonnes, NbrCouleurs, distinctes)
      Plateau ← matrice(NbrLignes, NbrColonnes, 0)
      Scores ← []
      NbrEssais ← 0
      Gagne ← faux
      répéter
        Proposition ← lire_pions(NbrEssais + 1, NbrColonnes,
                                 NbrCouleurs, Plateau)
        si non est_vide(Proposition) alors
          NbrEssais ← NbrEssais + 1
          Score ← noter(Combinaison, Proposition)
          Plateau[NbrEssais] ← Proposition
          ajouter(Scores, Score)
          annoncer(Proposition, Score)
          Gagne ← Score[1] = NbrColonnes
        fin si
      jusqu'à Gagne ou NbrEssais = NbrLignes ou Proposition = []
      si Gagne alors
        écrire "Gagné en ", pluriel(NbrEssais, "essai"), " !"
      sinon
        écrire "Perdu : c'était ", coller(Combinaison), "."
      fin si
    vues:
      - pions: Plateau
        scores: Scores
    saisies:
      - dans: regler
        demande: "{question}"
        nombre: [mini, maxi]
        usuel: usuel
        boutons: [abandon]
      - dans: choisir
        demande: "{question}"
        menu: Options
        valeurs: numeros
        boutons: [abandon]
      - dans: lire_pions
        demande: Essai {numero} sur {longueur(Plateau)}
        pions: n
        couleurs: couleurs
        boutons: [abandon]
    entrees: [1, 4, 4, 10, 1122, 3344, 1234, abandon]

  - question: |
      Faisons jouer l'ordinateur, avec **4 pions et 6 couleurs** qui peuvent se
      répéter. Combien de combinaisons secrètes y a-t-il ?
    reponse: 1296
    explication: 6 choix pour chacun des 4 pions, soit 6 × 6 × 6 × 6.

  - question: Tu joues **1122**, et tu obtiens 0 bien placé, 2 mal placés. Lequel de ces secrets est encore possible ?
    choix: [1345, 2211, 2613, 3456]
    reponse: 2613
    explication: |
      C'est le seul qui aurait donné cette réponse. Voilà la méthode : supposer que
      chaque code est le secret, et l'**éliminer** si la note n'est pas la même.

  - cache: oui
    code: |
      // De 1111 à 6666, dans l'ordre
      Codes ← []
      pour n de 0 à 1295
        ajouter(Codes, [n div 216 + 1, n div 36 mod 6 + 1,
                        n div 6 mod 6 + 1, n mod 6 + 1])
      fin pour

  - titre: Éliminer
    algo: |
      // noter renvoie [bien placés, mal placés].
      fonction garder(Possibles, Essai, Score)
        Restants ← []
        pour chaque Secret dans Possibles
          si noter(Secret, Essai) = Score alors
            ajouter(Restants, Secret)
          fin si
        fin pour
        renvoyer Restants
      fin fonction

      // Codes contient les 1296 combinaisons.
      n ← longueur(garder(Codes, [1, 1, 2, 2], [0, 2]))
      écrire "Après 1122 noté ○○ : ", n, " codes"
      n ← longueur(garder(Codes, [1, 1, 2, 2], [0, 0]))
      écrire "Après 1122 sans point : ", n, " codes"
    vues:
      - pions: [Secret, Essai]
    variables: [Score, longueur(Restants)]
    arrets:
      - renvoyer Restants
    notes:
      - ligne: Restants ← []
        texte: Regarde quelques codes passer ; ensuite, [[continuer]] les examine tous.
    questions:
      - avant: si noter(Secret, Essai) = Score
        demande: Si le secret était 1111, quelle note aurait 1122 ? Tape les bien placés, puis les mal placés.
        reponse: noter(Secret, Essai)
        explication: Ce n'est pas la note obtenue, donc 1111 est éliminé.
      - avant: Restants ← []
        passage: 2
        demande: Cette fois, 1122 n'obtient aucun point. Combien de codes va-t-il rester ?
        reponse: longueur(Restants)
        jusqua: renvoyer Restants
        explication: Ni 1 ni 2, donc 4 couleurs pour chaque pion, soit 4 × 4 × 4 × 4.
    attendu:
      sortie: |
        Après 1122 noté ○○ : 96 codes
        Après 1122 sans point : 256 codes

  - titre: Prévoir le pire
    texte: |
      Quel essai choisir ? Un essai répartit les codes possibles en **paquets**, un
      par note. Le secret est dans l'un d'eux et, si on n'a pas de chance, dans le
      plus gros.

      En 1977, Donald Knuth propose de jouer l'essai dont **le plus gros paquet est
      le plus petit**. On minimise un maximum : c'est le **minimax**.

      Au premier tour, les couleurs et les places se valent toutes. Il n'y a donc
      que cinq essais à comparer : 1111, 1112, 1122, 1123 et 1234. Lequel
      choisirais-tu ? [[continuer]] passe de l'un à l'autre.

  - titre: Le premier essai
    algo: |
      fonction pire_cas(Essai, Possibles)
        Paquets ← tableau(25, 0)     // un par note
        pour chaque Secret dans Possibles
          Score ← noter(Secret, Essai)
          p ← 5 * Score[1] + Score[2] + 1
          Paquets[p] ← Paquets[p] + 1
        fin pour
        renvoyer max(Paquets)
      fin fonction

      Noms ← ["1111", "1112", "1122", "1123", "1234"]
      Pires ← tableau(5, 0)
      pour i de 1 à 5
        Pires[i] ← pire_cas(chiffres(Noms[i]), Codes)
        écrire Noms[i], " : au pire ", Pires[i]
      fin pour
    vues:
      - histogramme: Pires
        noms: Noms
    variables: [Essai, Secret, Score]
    arrets:
      - écrire Noms[i]
    questions:
      - avant: Pires[i] ← pire_cas
        demande: Le pire, pour 1111, est de n'obtenir aucun point. Combien de codes reste-t-il alors ?
        explication: Il reste 5 couleurs pour chaque pion, soit 5 × 5 × 5 × 5.
    attendu:
      Pires: [625, 317, 256, 276, 312]

  - titre: La méthode de Knuth
    algo: |
      fonction meilleur_essai(Possibles)
        si longueur(Possibles) ≤ 2 alors
          renvoyer Possibles[1]
        fin si
        record ← infini
        // À égalité, le premier candidat gagne.
        pour chaque Candidat dans Possibles + Codes
          pire ← pire_cas(Candidat, Possibles)
          si pire < record alors
            record ← pire
            Meilleur ← Candidat
          fin si
        fin pour
        renvoyer Meilleur
      fin fonction

      Combinaison ← [6, 2, 2, 1]
      Plateau ← matrice(5, 4, 0)
      Scores ← []
      Possibles ← Codes
      Essai ← [1, 1, 2, 2]
      pour NbrEssais de 1 à 5
        Score ← noter(Combinaison, Essai)
        Plateau[NbrEssais] ← Essai
        ajouter(Scores, Score)
        Possibles ← garder(Possibles, Essai, Score)
        mécrire coller(Essai), " laisse "
        écrire pluriel(longueur(Possibles), "code")
        Essai ← meilleur_essai(Possibles)
      fin pour
    vues:
      - pions: Plateau
        scores: Scores
    variables: [Combinaison, Candidat, pire, record]
    arrets:
      - Essai ← meilleur_essai(Possibles)
    notes:
      - ligne: Combinaison ← [6, 2, 2, 1]
        texte: Chaque essai demande des milliers de calculs. [[continuer]] mène au suivant.
      - ligne: record ← infini
        texte: On essaie les codes encore possibles, puis tous les autres, du plus petit au plus grand.
    questions:
      - avant: Essai ← meilleur_essai(Possibles)
        passage: 3
        demande: Il ne reste que {coller(Possibles[1])} et {coller(Possibles[2])}. Au pire, combien d'essais la partie aura-t-elle duré ?
        reponse: NbrEssais + longueur(Possibles)
        explication: Les trois déjà joués, puis l'un des deux codes, et l'autre s'il le faut.
    attendu:
      sortie: |
        1122 laisse 36 codes
        1213 laisse 7 codes
        2412 laisse 2 codes
        5221 laisse 1 code
        6221 laisse 1 code

  - cache: oui
    code: |
      // [bien placés, mal placés], ou [] pour abandonner.
      fonction lire_score(Essai)
        saisie : texte
        tant que vrai
          mécrire "Je propose ", coller(Essai)
          écrire ". Bien placés, puis mal placés (comme 1 2) ?"
          lire saisie
          S ← chiffres(saisie)
          si abandonne(saisie) alors
            renvoyer []
          sinon si longueur(S) ≠ 2 alors
            écrire "Tape deux chiffres, même si ce sont des 0."
          sinon si S[1] + S[2] > 4 ou S = [3, 1] alors
            écrire "Cette note est impossible avec 4 pions."
          sinon
            renvoyer S
          fin si
        fin tant que
      fin fonction

  - titre: L'ordinateur devine
    jeu: |
      écrire "Écris sur un papier 4 chiffres de 1 à 6."
      Plateau ← matrice(5, 4, 0)
      Scores ← []
      Possibles ← Codes
      Essai ← [1, 1, 2, 2]
      NbrEssais ← 0
      tant que vrai
        NbrEssais ← NbrEssais + 1
        Plateau[NbrEssais] ← Essai
        Score ← lire_score(Essai)
        si Score = [] alors
          renvoyer "Partie abandonnée."
        fin si
        ajouter(Scores, Score)
        Possibles ← garder(Possibles, Essai, Score)
        si est_vide(Possibles) alors
          renvoyer "Aucun code ne convient : vérifie tes notes !"
        sinon si Score = [4, 0] alors
          renvoyer "Trouvé en " + pluriel(NbrEssais, "essai") + " !"
        fin si
        écrire "Codes encore possibles : ", longueur(Possibles)
        Essai ← meilleur_essai(Possibles)
      fin tant que
    vues:
      - pions: Plateau
        scores: Scores
    saisies:
      - demande: Quelle note mérite {coller(Essai)} ? ● bien placé, ○ mal placé.
        menu: [rien, ○, ○○, ○○○, ○○○○, ●, ●○, ●○○, ●○○○, ●●, ●●○, ●●○○, ●●●, ●●●●]
        valeurs: [0 0, 0 1, 0 2, 0 3, 0 4, 1 0, 1 1, 1 2, 1 3, 2 0, 2 1, 2 2, 3 0, 4 0]
        boutons: [abandon]
    entrees: [3 0, 2 0, 2 0, 3 0, 4 0]
    attendu:
      Essai: [1, 1, 2, 6]

  - titre: Un code encore possible ?
    exercice: |
      Écris `possible(Secret, Essais, Scores)` : ce secret aurait-il donné
      **toutes** les notes obtenues ? L'essai `Essais[i]` a reçu la note
      `Scores[i]`.

      Sers-toi de `noter(Secret, Essai)`. On compare deux tableaux avec `=` ou `≠`.
    depart: |
      fonction possible(Secret, Essais, Scores)
        // À compléter
        renvoyer vrai
      fin fonction
    solution: |
      fonction possible(Secret, Essais, Scores)
        pour i de 1 à longueur(Essais)
          si noter(Secret, Essais[i]) ≠ Scores[i] alors
            renvoyer faux
          fin si
        fin pour
        renvoyer vrai
      fin fonction
    essais:
      - possible([2, 6, 1, 3], [[1, 1, 2, 2]], [[0, 2]])
      - possible([2, 2, 1, 1], [[1, 1, 2, 2]], [[0, 2]])
      - possible([2, 6, 1, 3], [[1, 1, 2, 2], [2, 3, 4, 4]], [[0, 2], [2, 0]])
      - possible([2, 6, 1, 3], [[1, 1, 2, 2], [2, 3, 4, 4]], [[1, 2], [1, 1]])
      - possible([1, 2, 3, 4], [], [])
    hasard:
      fois: 200
      preparer: |
        Secret ← tirer(4, 3, faux)
        Essais ← [] ; Scores ← []
        pour i de 1 à alea(1, 4)
          ajouter(Essais, tirer(4, 3, faux))
          ajouter(Scores, noter(Secret, Essais[i]))
        fin pour
        Secret[alea(1, 4)] ← alea(1, 3)
      essai: possible(Secret, Essais, Scores)
    vues:
      - pions: Essais
        scores: Scores
    arguments: modifiables
    aides:
      - Pour chaque i, calculer la note que `Essais[i]` aurait eue face à `Secret`.
      - Une seule note différente suffit pour renvoyer `faux`.
      - Ne renvoyer `vrai` qu'après la boucle.

  - titre: À retenir
    texte: |
      - Chaque note **élimine** les codes qui ne l'auraient pas donnée.
      - Le **minimax** choisit l'essai dont le pire cas est le meilleur. Ce peut
        être un code déjà éliminé, joué seulement pour se renseigner.
      - Avec 4 pions et 6 couleurs, la méthode de Knuth commence par **1122** et
        gagne toujours en **5 essais** au plus. Pour les 1296 secrets, il lui en
        faut 5801, soit 4,48 en moyenne.

      Les leçons `tirage` et `score` montrent comment tirer le secret et comment
      noter un essai.
