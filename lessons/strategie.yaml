titre: Gagner à coup sûr
resume: Un jeu sur un graphe contre l'ordinateur, et la stratégie qui le bat.
theme: Niveaux et stratégies
niveau: Terminale
duree: 55 min
objectif: Jouer la stratégie gagnante donnée par une fonction de Grundy, et vérifier une telle fonction.
fichiers:
  fgraph: Grundys.Arc
cellules:
  - titre: La règle du jeu
    texte: |
      Un jeton est posé sur un sommet. L'ordinateur et toi le déplacez à tour de rôle, en
      suivant une flèche. **Celui qui ne peut plus jouer a perdu.**

      Tu commences, et tu peux gagner. Mais l'ordinateur ne pardonne aucune erreur.

      Le dessin met en avant le sommet du jeton, et marque ceux où tu peux aller. À toi
      d'en choisir un.

  - code: {fichier: graphes.algo}
    cache: oui

  - code: |
      fonction mex(L)
        m ← 0
        tant que m dans L
          m ← m + 1
        fin tant que
        renvoyer m
      fin fonction

      // Les valeurs que T donne aux sommets de L.
      fonction valeurs(T, L)
        R ← []
        pour chaque y dans L
          ajouter(R, T[y])
        fin pour
        renvoyer R
      fin fonction

      procédure calculer_grundy()
        Couches ← sommets_par_niveau()
        pour k de NbNiv - 1 à 0 pas -1
          pour chaque x dans Couches[k]
            Grundy[x] ← mex(valeurs(Grundy, Succ[x]))
          fin pour
        fin pour
      fin procédure

      // Le sommet de L qui porte ce nom, ou 0. Les majuscules ne
      // comptent que s'il faut départager deux noms.
      fonction reconnaître(saisie, L)
        trouvé ← 0
        pour chaque y dans L
          nom ← texte(Noms[y])
          si nom = saisie alors renvoyer y
          si simplifié(nom) = simplifié(saisie) alors trouvé ← y
        fin pour
        renvoyer trouvé
      fin fonction

      fonction simplifié(t)
        renvoyer majuscule(sans_accents(joindre(mots(t), " ")))
      fin fonction

      fonction demander_un_coup(x)
        saisie : texte
        Tous ← sommets_valant(tableau(NbSommets, 0), 0)
        répéter
          écrire "Le jeton est en ", Noms[x], ". Où vas-tu ? (",
            joindre(nommer(Succ[x]), ", "), ")"
          lire saisie
          y ← reconnaître(saisie, Succ[x])
          si y = 0 alors
            autre ← reconnaître(saisie, Tous)
            si autre = 0 alors
              écrire "« ", saisie, " » n'est pas le nom d'un sommet."
            sinon
              écrire "Aucune flèche ne va de ", Noms[x], " à ",
                Noms[autre], "."
            fin si
          fin si
        jusqu'à y ≠ 0
        renvoyer y
      fin fonction

      // Vers un 0 s'il y en a un, sinon vers le premier successeur.
      fonction coup_de_l_ordinateur(x)
        pour chaque y dans Succ[x]
          si Grundy[y] = 0 alors renvoyer y
        fin pour
        renvoyer Succ[x, 1]
      fin fonction

      procédure refuser_le_circuit()
        écrire "Le graphe contient un circuit : la partie pourrait ",
          "ne jamais finir."
      fin procédure

      Lignes ← lire_paires("fgraph")
      numéroter_dans_l_ordre(Lignes)
      relier(Lignes, vrai)
      Connec ← matrice_du_graphe(vrai)
      calculer_les_niveaux()
      Circuit ← (NbSrestant > 0)
      Grundy ← tableau(NbSommets, "?")
      Depart ← 1
      si non Circuit alors
        calculer_grundy()
        Depart ← sommets_valant(Grundy, max(Grundy))[1]
      fin si
      présenter("arc")
    cache: oui
    attendu:
      par_sommet(Grundy): A=2 B=0 C=0 D=1 E=2 F=2 G=0 H=3 I=1 J=1 K=1 L=0 M=1 N=0

  - titre: À toi de jouer
    jeu: |
      jeton ← Depart
      Coups ← []
      à_toi ← vrai
      tant que non Circuit et non est_vide(Succ[jeton])
        si à_toi alors
          but ← demander_un_coup(jeton)
        sinon
          but ← coup_de_l_ordinateur(jeton)
          écrire "L'ordinateur va en ", Noms[but], "."
        fin si
        ajouter(Coups, [jeton, but])
        jeton ← but
        à_toi ← non à_toi
      fin tant que
      si Circuit alors
        refuser_le_circuit()
      sinon si à_toi alors
        écrire "Tu ne peux plus jouer : tu as perdu."
      sinon
        écrire "L'ordinateur est bloqué : tu as gagné !"
      fin si
    vues:
      - graphe: Connec
        noms: Noms
        courant: jeton
        marques: Succ[jeton]
        aretes: Coups
    saisies:
      - demande: Le jeton est en {Noms[x]}. Où vas-tu ?
        menu: nommer(Succ[x])

  - titre: Le secret de l'ordinateur
    question: |
      L'ordinateur connaît le **nombre de Grundy** de chaque sommet : le plus petit entier
      naturel qu'aucun de ses successeurs ne porte (leur **mex**). Un sommet sans successeur
      porte donc 0.

      Le jeton est sur un sommet de nombre 2. Vers quel nombre faut-il le déplacer ?
    choix: [Vers un 0, Vers un 1, Vers le plus grand possible]
    reponse: Vers un 0
    explication: |
      Un 2 a forcément un successeur à 0. De là, l'adversaire est bloqué, ou bien il doit
      aller sur un nombre non nul : tu reviendras sur un 0 au coup suivant.

  - titre: Une partie parfaite
    algo: |
      fonction choisir(x)
        pour chaque y dans Succ[x]
          si Grundy[y] = 0 alors
            renvoyer y
          fin si
        fin pour
        renvoyer Succ[x, 1]   // perdu : on joue quand même
      fin fonction

      si Circuit alors
        refuser_le_circuit()
      sinon
        jeton ← Depart
        Partie ← [jeton]
        joueur ← 1
        tant que non est_vide(Succ[jeton])
          jeton ← choisir(jeton)
          ajouter(Partie, jeton)
          joueur ← 3 - joueur
        fin tant que
        écrire "Grundy : ", par_sommet(Grundy)
        écrire "Partie parfaite : ", noms_de(Partie)
        écrire "Le joueur ", 3 - joueur, " gagne."
      fin si
    vues:
      - graphe: Connec
        noms: Noms
        etiquettes: Grundy
        courant: jeton
        marques: Succ[jeton]
    variables: [joueur]
    arrets: [tant que non est_vide]
    notes:
      - ligne: renvoyer y
        texte: Le sommet {Noms[y]} porte un 0. C'est là qu'il faut laisser l'adversaire.
      - ligne: renvoyer Succ[x, 1]
        texte: Depuis un 0, aucun coup ne mène à un autre 0. Tous se valent.
      - ligne: joueur ← 3 - joueur
        texte: Au tour du joueur {joueur}.
    questions:
      - avant: tant que non est_vide
        demande: Depuis {Noms[jeton]}, on peut aller en {noms_de(Succ[jeton])}. Quels sont tous les coups gagnants ?
        reponse: valeurs(Succ[jeton], sommets_valant(valeurs(Grundy, Succ[jeton]), 0))
        noms: Noms
        ordre: libre
        explication: Ce sont les successeurs de {Noms[jeton]} qui portent un 0.
    attendu:
      sortie: |
        Grundy : A=2 B=0 C=0 D=1 E=2 F=2 G=0 H=3 I=1 J=1 K=1 L=0 M=1 N=0
        Partie parfaite : H B M C
        Le joueur 1 gagne.

  - titre: Et avec un circuit ?
    texte: |
      Une **fonction de Grundy** donne à chaque sommet le mex des nombres de ses successeurs.
      Sans circuit, il y en a exactement une.

      Avec un circuit, on ne sait plus par où commencer le calcul. Mais on peut toujours
      **vérifier** une fonction proposée, sommet par sommet.

      Prenons une ronde : 1 → 2 → 3 → 1. Chaque sommet a un seul successeur, donc son nombre
      est 0 ou 1. Il y a peu de possibilités : essayons-les toutes, pour une ronde de 3
      sommets, puis de 6.

  - code: |
      // Les listes de successeurs de 1 → 2 → … → n → 1.
      fonction ronde(n)
        S ← []
        pour x de 1 à n
          ajouter(S, [x mod n + 1])
        fin pour
        renvoyer S
      fin fonction

      fonction en_binaire(k, n)
        T ← []
        pour rang de n - 1 à 0 pas -1
          ajouter(T, (k div 2 ^ rang) mod 2)
        fin pour
        renvoyer T
      fin fonction

      procédure écrire_les_fonctions(n, L)
        Textes ← []
        pour chaque T dans L
          ajouter(Textes, joindre(T, " "))
        fin pour
        mécrire "Fonctions de Grundy d'un circuit de ", n, " sommets : "
        si est_vide(L) alors
          écrire "aucune"
        sinon
          écrire joindre(Textes, " et ")
        fin si
      fin procédure
    cache: oui

  - titre: Essayer toutes les fonctions
    algo: |
      fonction est_de_grundy(S, G)
        pour x de 1 à longueur(S)
          L ← valeurs(G, S[x])
          si G[x] ≠ mex(L) alors
            renvoyer faux
          fin si
        fin pour
        renvoyer vrai
      fin fonction

      pour chaque n dans [3, 6]
        S, G ← ronde(n), tableau(n, 0)
        Trouvees ← []
        pour k de 0 à 2 ^ n - 1
          G ← en_binaire(k, n)
          si est_de_grundy(S, G) alors
            ajouter(Trouvees, G)
          fin si
        fin pour
        écrire_les_fonctions(n, Trouvees)
      fin pour
    vues:
      - graphe: en_matrice(S)
        etiquettes: G
        courant: x
    variables: [n, G, L]
    arrets: ["ajouter(Trouvees, G)", écrire_les_fonctions]
    notes:
      - ligne: G ← en_binaire
        texte: On essaie {G}. [[continuer]] mène au prochain résultat.
      - ligne: renvoyer faux
        texte: Le sommet {x} porte {G[x]}, alors que le mex de {L} est {mex(L)}.
    questions:
      - avant: Trouvees ← []
        passage: tous
        demande: Combien de fonctions de Grundy ce circuit de {n} sommets a-t-il ?
        reponse: longueur(Trouvees)
        jusqua: écrire_les_fonctions
        explication: Les 0 et les 1 doivent alterner tout le long du circuit. Tout dépend de la parité de sa longueur.
    attendu:
      sortie: |
        Fonctions de Grundy d'un circuit de 3 sommets : aucune
        Fonctions de Grundy d'un circuit de 6 sommets : 0 1 0 1 0 1 et 1 0 1 0 1 0
      est_de_grundy(Succ, Grundy): oui

  - titre: Trouver un coup gagnant
    exercice: |
      Écris `coup_gagnant(S, G, x)`. `S[x]` est la liste des successeurs de x, et `G[x]` son
      nombre de Grundy.

      Elle renvoie un **sommet** où aller pour gagner, n'importe lequel s'il y en a plusieurs,
      ou 0 si la position est perdante.
    depart: |
      fonction coup_gagnant(S, G, x)
        // À compléter
        renvoyer 0
      fin fonction
    solution: |
      fonction coup_gagnant(S, G, x)
        pour chaque y dans S[x]
          si G[y] = 0 alors
            renvoyer y
          fin si
        fin pour
        renvoyer 0
      fin fonction
    essais:
      - preparer: S, G, x ← [[2, 3], [3], []], [2, 1, 0], 1
        essai: coup_gagnant(S, G, x)
      - preparer: S, G, x ← [[2], [3], []], [0, 1, 0], 1
        essai: coup_gagnant(S, G, x)
      - preparer: S, G, x ← [[2], [3], []], [0, 1, 0], 2
        essai: coup_gagnant(S, G, x)
      - preparer: S, G, x ← [[2], []], [1, 0], 2
        essai: coup_gagnant(S, G, x)
    hasard:
      fois: 100
      preparer: |
        S ← arcs_au_hasard(6, 0)
        G ← tableau(6, 0)
        répéter 6 fois
          pour x de 1 à 6
            G[x] ← mex(valeurs(G, S[x]))
          fin pour
        fin répéter
        x ← alea(1, 6)
      essai: coup_gagnant(S, G, x)
    verifie: (G[x] = 0 et resultat = 0) ou (resultat dans S[x] et G[resultat] = 0)
    arguments: modifiables
    aides:
      - Parcourir les successeurs avec `pour chaque y dans S[x]`.
      - Renvoyer le premier y dont le nombre de Grundy est 0.

  - titre: Une vérification incomplète
    exercice: |
      `convient(S, G)` doit dire si `G` est une fonction de Grundy. Cette version vérifie
      seulement qu'aucun sommet n'a le même nombre que l'un de ses successeurs.

      Ajoute ce qui manque, sans appeler `mex`.
    depart: |
      fonction convient(S, G)
        pour x de 1 à longueur(S)
          L ← valeurs(G, S[x])   // les nombres des successeurs
          si G[x] dans L alors
            renvoyer faux
          fin si
        fin pour
        renvoyer vrai
      fin fonction
    solution: |
      fonction convient(S, G)
        pour x de 1 à longueur(S)
          L ← valeurs(G, S[x])   // les nombres des successeurs
          si G[x] dans L alors
            renvoyer faux
          fin si
          pour m de 0 à G[x] - 1
            si non (m dans L) alors
              renvoyer faux
            fin si
          fin pour
        fin pour
        renvoyer vrai
      fin fonction
    essais:
      - convient([[2, 3], [3], []], [2, 1, 0])
      - convient([[2], []], [0, 0])
      - convient([[2], []], [2, 0])
      - convient([[2], [3], []], [2, 1, 0])
      - convient([[2], [3], [1]], [0, 1, 2])
      - convient([[2], [1]], [1, 0])
    hasard:
      fois: 200
      preparer: |
        S ← arcs_au_hasard(3, 1)
        G ← [alea(0, 1), alea(0, 1), alea(0, 2)]
      essai: convient(S, G)
    interdit: [mex, est_de_grundy]
    arguments: modifiables
    aides:
      - Le mex n'est pas n'importe quel entier absent. C'est le plus petit.
      - Vérifier que tous les entiers de 0 à G[x] - 1 sont dans L.

  - titre: À retenir
    texte: |
      - Pour gagner, **laisse toujours ton adversaire sur un 0**.
      - Si c'est à toi de jouer depuis un 0, tu ne peux qu'espérer une erreur.
      - Un graphe sans circuit a une seule fonction de Grundy. Avec un circuit, il peut en
        avoir plusieurs, ou aucune.

      Retourne à la partie du début avec [[plan]] : cette fois, tu sais comment gagner.
