titre: Le pendu
resume: Deviner un mot lettre par lettre, puis programmer le jeu avec des textes.
theme: Jeux
niveau: Seconde, Première
duree: 45 min
objectif: Parcourir un texte caractère par caractère, et en construire un autre.
cellules:
  - titre: La règle
    texte: |
      L'ordinateur choisit un mot, ou une expression. Propose **une lettre** à la
      fois : si elle y est, elle apparaît partout ; sinon, le dessin avance. À la
      **septième erreur**, tu as perdu.

      - Les accents et les majuscules ne comptent pas : `e` dévoile aussi É et Ê.
      - Les espaces, les traits d'union et les apostrophes sont donnés.
      - Tu peux taper **la réponse entière**. Si elle est fausse, c'est une erreur.

      [[abandon]] donne ta langue au chat. Après la partie, [[revoir]]
      montre pas à pas ce que le programme a fait.

  - code: {fichier: saisie.algo}
    cache: oui

  - cache: oui
    code: |
      fonction tirer_secret(genre)
        Liste ← ["algorithme", "mémoire", "écran", "réseau",
          "clavier", "booléen", "fenêtre", "caractère",
          "processeur", "bibliothèque", "hameçon", "pixel",
          "système", "variable", "paramètre", "icône",
          "labyrinthe", "façade", "kayak", "théâtre",
          "égalité", "oxygène", "maïs", "château"]
        si genre = 2 alors
          Liste ← ["arc-en-ciel", "système d'exploitation",
            "base de données", "copier-coller", "clé USB",
            "mot de passe", "diviser pour régner",
            "boîte aux lettres", "chef-d'œuvre", "pare-feu",
            "l'été indien", "tête-à-tête", "Ada Lovelace",
            "il était une fois", "moteur de recherche"]
        fin si
        // Œ compte pour deux lettres.
        secret ← ""
        pour chaque c dans Liste[alea(1, longueur(Liste))]
          si c = "œ" alors
            secret ← secret + "OE"
          sinon
            secret ← secret + majuscule(c)
          fin si
        fin pour
        renvoyer secret
      fin fonction

      fonction simple(t)
        renvoyer majuscule(sans_accents(t))
      fin fonction

      fonction est_lettre(c)
        renvoyer "A" ≤ simple(c)[1] ≤ "Z"
      fin fonction

      fonction que_des_lettres(t)
        pour chaque c dans t
          si non est_lettre(c) alors
            renvoyer faux
          fin si
        fin pour
        renvoyer vrai
      fin fonction

      fonction cacher(secret, Proposees)
        masque ← ""
        pour chaque c dans secret
          si est_lettre(c) et non (simple(c) dans Proposees) alors
            masque ← masque + "_"
          sinon
            masque ← masque + c
          fin si
        fin pour
        renvoyer masque
      fin fonction

      // Une proposition nouvelle, ou "" pour abandonner.
      fonction lire_proposition(n, Proposees)
        saisie : texte
        tant que vrai
          écrire "Une lettre, ou la réponse entière ?"
          lire saisie
          p ← nettoyer(saisie)
          si abandonne(saisie) alors
            renvoyer ""
          sinon si p = "" alors
            écrire "Tu n'as tapé aucune lettre."
          sinon si non que_des_lettres(p) alors
            écrire "Il ne faut que des lettres, de A à Z."
          sinon si longueur(p) ≠ 1 et longueur(p) ≠ n alors
            écrire "Tape une seule lettre, ou bien les ", n, "."
          sinon si p dans Proposees alors
            écrire "Tu as déjà proposé ", p, "."
          sinon
            renvoyer p
          fin si
        fin tant que
      fin fonction

      fonction espacer(Morceaux)
        ligne ← ""
        pour chaque morceau dans Morceaux
          ligne ← ligne + morceau + " "
        fin pour
        renvoyer ligne
      fin fonction

      fonction potence(masque, Erreurs)
        n ← longueur(Erreurs)
        b ← caractere(92)     // la barre oblique inverse
        t ← tableau(7, " ")
        pour i de 1 à n
          t[i] ← ["│", "O", "│", "/", b, "/", b][i]
        fin pour
        compte ← "Erreurs (" + n + " sur 7) : "
        renvoyer [" ┌────┐",
          " │    " + t[1],
          " │    " + t[2] + "       " + espacer(masque),
          " │   " + t[4] + t[3] + t[5],
          " │   " + t[6] + " " + t[7] + "      " + compte
            + espacer(Erreurs),
          "═╧═══════"]
      fin fonction

  - titre: À toi de jouer
    jeu: |
      genre ← choisir("Que veux-tu deviner ?",
        ["un mot", "une expression"])
      si Abandon alors renvoyer "Partie abandonnée."
      secret ← tirer_secret(genre)
      lettres ← nettoyer(secret)
      Proposees ← []
      Erreurs ← []
      masque ← cacher(secret, Proposees)
      répéter
        p ← lire_proposition(longueur(lettres), Proposees)
        si p = lettres alors
          masque ← secret
        sinon si p ≠ "" alors
          ajouter(Proposees, p)
          si pos(p, lettres) > 0 alors
            masque ← cacher(secret, Proposees)
            écrire "Oui, il y a ", p, " : ", masque
          sinon
            ajouter(Erreurs, p)
            écrire "Non, pas de ", p, "."
          fin si
        fin si
      jusqu'à masque = secret ou longueur(Erreurs) = 7 ou p = ""
      si masque = secret alors
        écrire "Gagné ! C'était bien ", secret, "."
      sinon
        écrire "Perdu : c'était ", secret, "."
      fin si
    vues:
      - dessin: potence(masque, Erreurs)
    saisies:
      - dans: choisir
        demande: "{question}"
        menu: Options
        valeurs: numeros
        boutons: [abandon]
      - dans: lire_proposition
        demande: Une lettre, ou la réponse entière ?
        lettres: ABCDEFGHIJKLMNOPQRSTUVWXYZ
        sauf: Proposees
        boutons: [abandon]
    entrees: [1, e, a, s, abandon]

  - titre: Dans les coulisses
    texte: |
      Comment le jeu fait-il apparaître les lettres ?

      Un texte se lit comme un tableau : `secret[1]` est son premier caractère, et
      `longueur(secret)` compte ses caractères. Le signe `+` met deux textes bout à
      bout.

      Le jeu garde deux textes de même longueur : le `secret`, et le `masque` que
      voit le joueur. Voici un premier essai de programme, où le joueur propose E.

  - titre: Dévoiler une lettre
    algo: |
      secret ← "ÉLÈVE"
      masque ← "_____"
      lettre ← "E"
      pour i de 1 à longueur(secret)
        si secret[i] = lettre alors
          masque[i] ← secret[i]
        fin si
      fin pour
      écrire masque
    vues:
      - tableau: secret
        reperes: [i]
      - tableau: masque
    variables: [lettre, i]
    arrets:
      - si secret[i] = lettre
    questions:
      - avant: pour i de 1
        demande: Que va afficher ce programme ? Tape _ pour une lettre cachée.
        reponse: masque
        jusqua: fin
        explication: Pour l'ordinateur, É, È et E sont trois caractères différents. Le joueur serait déçu !
    attendu:
      masque: ____E

  - titre: Comme le joueur s'y attend
    algo: |
      // simple("é") vaut "E" : majuscule, sans accent.
      secret ← "TÊTE-À-TÊTE"
      Proposees ← ["E", "S"]
      masque ← ""
      pour i de 1 à longueur(secret)
        c ← secret[i]
        si non est_lettre(c) alors
          masque ← masque + c
        sinon si simple(c) dans Proposees alors
          masque ← masque + c
        sinon
          masque ← masque + "_"
        fin si
      fin pour
      écrire masque
    vues:
      - tableau: secret
        reperes: [i]
    variables: [Proposees, c, masque]
    arrets:
      - si non est_lettre(c)
    notes:
      - ligne: masque ← ""
        texte: Cette fois, on construit le masque de gauche à droite. [[continuer]] passe au caractère suivant.
      - ligne: 8
        texte: Ce n'est pas une lettre, donc le joueur n'a pas à le deviner.
      - ligne: 10
        texte: On compare sans l'accent, mais on montre la vraie lettre, {c}.
    questions:
      - avant: si non est_lettre(c)
        passage: 5
        demande: Quel caractère va s'ajouter au masque ?
        reponse: masque[5]
        jusqua: pour i de 1
        explication: Un trait d'union n'est pas une lettre. Il est donné dès le début.
      - avant: si non est_lettre(c)
        passage: 6
        demande: Et maintenant, quel caractère va s'ajouter ?
        reponse: masque[6]
        jusqua: pour i de 1
        explication: À compte comme un A, et A n'a pas été proposé.
    attendu:
      masque: _Ê_E-_-_Ê_E

  - question: Le secret est **ARC-EN-CIEL**. Combien de lettres faut-il proposer, au minimum, pour le dévoiler en entier ?
    reponse: 7
    explication: A, R, C, E, N, I et L. Le C et le E servent deux fois, et les traits d'union sont donnés.

  - titre: Compter les erreurs
    exercice: |
      Écris `nombre_erreurs(secret, Proposees)` : combien des lettres proposées ne
      sont **pas** dans le secret. Ce sont des majuscules sans accent, toutes
      différentes ; le secret, lui, peut avoir des accents et des minuscules.

      `simple(t)` donne `t` en majuscules sans accents, et `pos(lettre, t)` vaut 0
      si la lettre n'est pas dans `t`.
    depart: |
      fonction nombre_erreurs(secret, Proposees)
        n ← 0
        // À compléter
        renvoyer n
      fin fonction
    solution: |
      fonction nombre_erreurs(secret, Proposees)
        n ← 0
        pour chaque lettre dans Proposees
          si pos(lettre, simple(secret)) = 0 alors
            n ← n + 1
          fin si
        fin pour
        renvoyer n
      fin fonction
    essais:
      - nombre_erreurs("PIXEL", ["E", "A", "P", "S"])
      - nombre_erreurs("KAYAK", ["K", "A"])
      - nombre_erreurs("écran", ["E", "N", "T"])
      - nombre_erreurs("PIXEL", [])
    hasard:
      fois: 100
      preparer: |
        secret ← tirer_secret(alea(1, 2))
        Proposees ← []
        pour chaque c dans "EASINTRC"
          si alea(0, 1) = 1 alors ajouter(Proposees, c)
        fin pour
      essai: nombre_erreurs(secret, Proposees)
    arguments: modifiables
    aides:
      - Parcourir les lettres proposées, avec `pour chaque lettre dans Proposees`.
      - Chercher chaque lettre dans `simple(secret)`, et compter celles qui n'y sont pas.

  - titre: Savoir si c'est gagné
    exercice: |
      `a_gagne(secret, Proposees)` doit dire si **toutes les lettres** du secret ont
      été proposées. Elle répond `vrai` bien trop tôt. Répare-la, sans oublier les
      accents, les espaces et les traits d'union.

      Tu peux te servir de `simple(c)` et de `est_lettre(c)`.
    depart: |
      fonction a_gagne(secret, Proposees)
        pour chaque c dans secret
          si c dans Proposees alors
            renvoyer vrai
          fin si
        fin pour
        renvoyer faux
      fin fonction
    solution: |
      fonction a_gagne(secret, Proposees)
        pour chaque c dans secret
          si est_lettre(c) et non (simple(c) dans Proposees) alors
            renvoyer faux
          fin si
        fin pour
        renvoyer vrai
      fin fonction
    essais:
      - a_gagne("KAYAK", ["K", "A"])
      - a_gagne("KAYAK", ["Y", "E", "K", "A"])
      - a_gagne("ÉTÉ", ["E", "T"])
      - a_gagne("ÉTÉ", ["T"])
      - a_gagne("TIC-TAC", ["T", "I", "A", "C"])
      - a_gagne("L'AN UN", ["L", "A", "N", "U"])
    hasard:
      fois: 100
      preparer: |
        secret ← tirer_secret(alea(1, 2))
        Proposees ← []
        pour chaque c dans "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
          si alea(1, 10) > 1 alors ajouter(Proposees, c)
        fin pour
      essai: a_gagne(secret, Proposees)
    interdit: [cacher]
    arguments: modifiables
    aides:
      - Une lettre trouvée ne prouve rien. Que prouve une lettre qui manque ?
      - Renvoyer `faux` dès qu'une lettre manque, et `vrai` après la boucle.
      - Ne regarder que les `c` qui sont des lettres, et chercher `simple(c)`.

  - titre: À retenir
    texte: |
      - Un texte se **parcourt** comme un tableau, caractère par caractère.
      - Pour en **construire** un, on part de `""` et on l'allonge avec `+`.
      - « e », « E » et « é » sont trois caractères différents : on les ramène à
        une même forme avant de les comparer.
      - Pour vérifier que **tous** les éléments conviennent, on en cherche un qui
        ne convient pas.
