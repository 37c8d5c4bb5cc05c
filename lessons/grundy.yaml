titre: Les nombres de Grundy
resume: Le mex, et un nombre par sommet pour savoir qui va gagner.
theme: Niveaux et stratégies
niveau: Terminale
duree: 55 min
objectif: Calculer un mex, puis les nombres de Grundy d'un graphe, et en déduire les positions perdantes.
fichiers:
  fgraph: Grundys.Arc
cellules:
  - titre: Un jeton sur un graphe
    texte: |
      Un jeton est posé sur un sommet d'un graphe orienté. Deux joueurs le déplacent à tour
      de rôle, en suivant un arc. **Celui qui ne peut plus jouer a perdu.**

      Peut-on savoir qui va gagner avant même de commencer ? Oui : il suffit d'écrire le bon
      nombre sur chaque sommet.

      Il nous faut d'abord un petit outil. Le **mex** d'un ensemble est le plus petit entier
      naturel (0, 1, 2…) qui **n'y est pas**. Par exemple, le mex de {0, 1, 3} est 2.

  - code: {fichier: graphes.algo}
    cache: oui

  - titre: Le plus petit absent
    question: Quel est le mex de {1, 2, 4, 5, 6, 7} ?
    reponse: 0
    explication: Les entiers naturels commencent à 0, et 0 est absent. Pour la même raison, le mex de l'ensemble vide est 0.

  - titre: Écrire le mex
    exercice: |
      Écris la fonction `mex(L)`. La liste `L` peut être vide, en désordre, ou contenir
      plusieurs fois le même nombre.
    depart: |
      fonction mex(L)
        m ← 0
        // À compléter
        renvoyer m
      fin fonction
    solution: |
      fonction mex(L)
        m ← 0
        tant que m dans L
          m ← m + 1
        fin tant que
        renvoyer m
      fin fonction
    essais:
      - mex([0, 1, 3])
      - mex([1, 2, 4, 5, 6, 7])
      - mex([])
      - mex([2, 1, 0])
      - mex([0, 0, 1, 1])
      - mex([7, 6, 5, 4, 3, 2, 1, 0, 8, 9, 10])
    hasard:
      fois: 100
      preparer: L ← [alea(0, 3), alea(0, 3), alea(0, 3), alea(0, 3)]
      essai: mex(L)
    arguments: modifiables
    aides:
      - Essayer 0, puis 1, puis 2… jusqu'à trouver un absent.
      - Le test `m dans L` dit si m figure dans la liste.
      - Augmenter m de 1 tant que m est dans L.

  - titre: Le mex, pas à pas
    algo: |
      fonction mex(L)
        m ← 0
        tant que m dans L
          m ← m + 1
        fin tant que
        renvoyer m
      fin fonction

      Exemples ← [[0, 1, 3], [1, 2, 4, 5, 6, 7],
                  [2, 0, 1, 0]]
      pour chaque Liste dans Exemples
        absent ← mex(Liste)
        écrire "mex de ", Liste, " : ", absent
      fin pour
    vues:
      - tableau: Liste
    variables: [m, absent]
    arrets: [écrire "mex de]
    notes:
      - ligne: m ← m + 1
        texte: Le nombre {m - 1} est dans la liste. On essaie {m}.
    questions:
      - avant: absent ← mex(Liste)
        passage: 3
        demande: Quel est le mex de {Liste} ?
        explication: Ni l'ordre ni les répétitions ne comptent. Quand il n'y a pas de trou, le mex suit le plus grand.
    attendu:
      mex([0, 1, 3]): 2
      mex([1, 2, 4, 5, 6, 7]): 0
      mex([]): 0

  - code: |
      procédure expliquer_le_circuit()
        écrire "Calcul impossible : le graphe contient un circuit."
        écrire "Chacun de ses sommets attend le nombre du suivant."
        écrire "Sur un circuit, ou après lui : ",
          noms_triés(sommets_valant(Niveau, -1))
      fin procédure

      Lignes ← lire_paires("fgraph")
      numéroter_à_la_lecture(Lignes)
      relier(Lignes, vrai)
      Connec ← matrice_du_graphe(vrai)
      calculer_les_niveaux()
      Couches ← sommets_par_niveau()
      Circuit ← (NbSrestant > 0)
      présenter("arc")
    cache: oui
    attendu:
      niveaux_en_bref(): E H / B I J / A G N / F / D K L M / C

  - titre: Par où commencer ?
    question: |
      Le **nombre de Grundy** d'un sommet est le mex des nombres de Grundy de ses
      **successeurs**, les sommets où mènent ses arcs.

      Le graphe est rangé par niveaux, et tout arc va vers un niveau plus élevé. Dans quel
      ordre faut-il faire les calculs ?
    choix:
      - Du niveau 0 au dernier niveau.
      - Du dernier niveau au niveau 0.
      - Dans l'ordre alphabétique.
    reponse: Du dernier niveau au niveau 0.
    explication: |
      Il faut connaître les nombres de tous les successeurs. Au dernier niveau, il n'y en a
      aucun. Avec un circuit, cette méthode ne marche plus : chacun attendrait le suivant.

  - titre: Du dernier niveau au premier
    algo: |
      procédure numéroter()
        pour k de NbNiv - 1 à 0 pas -1
          pour chaque x dans Couches[k]
            L ← []
            pour chaque y dans Succ[x]
              ajouter(L, Grundy[y])
            fin pour
            Grundy[x] ← mex(L)
          fin pour
        fin pour
      fin procédure

      Grundy ← tableau(NbSommets, "?")
      si Circuit alors
        expliquer_le_circuit()
      sinon
        numéroter()
        écrire "Grundy : ", par_sommet(Grundy)
        Zeros ← sommets_valant(Grundy, 0)
        écrire "Positions perdantes : ", noms_triés(Zeros)
      fin si
    vues:
      - graphe: Connec
        noms: Noms
        niveaux: Niveau
        etiquettes: Grundy
        courant: x
        voisin: y
        marques: ["Succ[x]", Zeros]
        legende:
          Connec: Graphe
          x: en cours
          Grundy: son nombre
          Succ[x]: successeurs
          Zeros: positions perdantes
          y: vers y
    variables: [k, x, y, L, m]
    arrets: [pour chaque x dans]
    notes:
      - ligne: Grundy ← tableau
        texte: Aucun nombre n'est encore connu. [[continuer]] va de sommet en sommet.
      - ligne: pour chaque x dans
        texte: "Les sommets du niveau {k} : {noms_de(Couches[k])}."
      - ligne: L ← []
        texte: "Les successeurs de {Noms[x]} : {noms_triés(Succ[x])}."
      - ligne: ajouter(L, Grundy[y])
        texte: Le successeur {Noms[y]} porte le nombre {Grundy[y]}.
      - ligne: Grundy[x] ← mex(L)
        texte: Le sommet {Noms[x]} reçoit le mex de {L}, soit {Grundy[x]}.
    questions:
      - avant: L ← []
        si: x = Couches[k, longueur(Couches[k])] et k dans [0, 2, 3, NbNiv - 1]
        passage: tous
        demande: "Successeurs de {Noms[x]} : {noms_triés(Succ[x])}. Quel sera son nombre de Grundy ?"
        reponse: Grundy[x]
        jusqua: pour chaque x dans
        explication: C'est le mex de {L}, la liste des nombres de ses successeurs.
    attendu:
      sortie: |
        Grundy : A=2 B=0 C=0 D=1 E=2 F=2 G=0 H=3 I=1 J=1 K=1 L=0 M=1 N=0
        Positions perdantes : B C G L N

  - titre: Qui gagne ?
    question: |
      Le jeton est sur un sommet de nombre **0**, et c'est à toi de jouer. Ton adversaire ne
      fait jamais d'erreur. Que va-t-il se passer ?
    choix:
      - Je gagne, si je joue bien.
      - Je perds, quoi que je fasse.
      - Cela dépend du graphe.
    reponse: Je perds, quoi que je fasse.
    explication: |
      Aucun successeur d'un 0 ne porte 0. Mais tout autre sommet a un successeur à 0 : ton
      adversaire t'y ramène à chaque coup, jusqu'à ce que tu sois bloqué.

  - titre: Un tas d'allumettes
    exercice: |
      Un tas contient `n` allumettes. À son tour, on en retire un nombre pris dans la liste
      `Prises`. Celui qui ne peut plus jouer a perdu.

      C'est un jeu sur un graphe : le sommet t a pour successeurs les `t - p` positifs ou
      nuls. Écris `grundy_du_tas(n, Prises)`, qui renvoie le nombre de Grundy du sommet n.
    depart: |
      fonction grundy_du_tas(n, Prises)
        G : tableau[0..n] d'entiers
        pour t de 0 à n
          L ← []
          // À compléter : les nombres des successeurs de t
          G[t] ← mex(L)
        fin pour
        renvoyer G[n]
      fin fonction
    solution: |
      fonction grundy_du_tas(n, Prises)
        G : tableau[0..n] d'entiers
        pour t de 0 à n
          L ← []
          pour chaque p dans Prises
            si p ≤ t alors
              ajouter(L, G[t - p])
            fin si
          fin pour
          G[t] ← mex(L)
        fin pour
        renvoyer G[n]
      fin fonction
    essais:
      - grundy_du_tas(0, [1, 2, 3])
      - grundy_du_tas(3, [1, 2, 3])
      - grundy_du_tas(8, [1, 2, 3])
      - grundy_du_tas(6, [1, 3, 4])
      - grundy_du_tas(1, [2, 5])
    hasard:
      fois: 60
      preparer: |
        n ← alea(0, 12)
        Prises ← [alea(1, 2), alea(3, 5)]
      essai: grundy_du_tas(n, Prises)
    arguments: modifiables
    aides:
      - Parcourir la liste avec `pour chaque p dans Prises`.
      - On ne peut retirer p allumettes que si p ≤ t.
      - Ajouter à L le nombre de Grundy du tas qui reste, G[t - p], et non sa taille.

  - titre: À retenir
    texte: |
      - Le **mex** est le plus petit entier naturel absent.
      - Le nombre de Grundy d'un sommet est le mex de ceux de ses successeurs. Sans circuit,
        on le calcule du dernier niveau au premier.
      - Celui qui doit jouer **depuis un 0 perd** : un 0 fait gagner le second joueur.
        Depuis tout autre sommet, on gagne en allant sur un 0.

      Dans la leçon `strategie`, tu joueras contre l'ordinateur. Pour un autre graphe, dans
      un terminal : `pasapas grundy --fichier mon-graphe.txt`.
