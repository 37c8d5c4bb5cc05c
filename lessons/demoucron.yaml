titre: L'algorithme de Demoucron
resume: Ranger un graphe par niveaux, à coups de soustractions.
theme: Niveaux et stratégies
niveau: Terminale
duree: 55 min
objectif: Calculer les niveaux d'un graphe orienté sur sa matrice, et reconnaître un circuit.
fichiers:
  fgraph: Grundys.Arc
cellules:
  - titre: Par quoi commencer ?
    texte: |
      Sur un chantier, certaines tâches doivent en attendre d'autres. Un **arc** x → y
      signifie « x passe avant y » : x est un **prédécesseur** de y.

      On veut ranger les tâches par **niveaux**. Au niveau 0, celles qui n'attendent rien.
      Au niveau 1, celles qui n'attendent que le niveau 0, et ainsi de suite. (Certains
      cours comptent à partir de 1.)

      La méthode de Demoucron n'a pas besoin du dessin. Elle travaille sur la matrice
      `Connec`, où `Connec[x, y]` vaut 1 s'il y a un arc de x vers y. Ses lignes sont
      rangées dans l'ordre où le fichier cite les sommets.

  - code: {fichier: graphes.algo}
    cache: oui

  - code: |
      procédure écrire_ligne(titre, T)
        si NbSommets ≤ 1000 alors
          mécrire titre + " " * (9 - longueur(titre))
          pour x de 1 à NbSommets
            largeur ← max(2, longueur(texte(Noms[x])))
            t ← texte(T[x])
            mécrire " " * (1 + max(0, largeur - longueur(t))) + t
          fin pour
          écrire ""
        fin si
      fin procédure

      // Les totaux tels qu'ils étaient quand Couche a été choisie.
      fonction totaux_du_tour()
        si NbSommets > 1000 alors renvoyer []
        T ← tableau(NbSommets, 0)
        pour u de 1 à NbSommets
          si Niveau[u] < 0 ou u dans Couche alors
            pour chaque v dans Succ[u]
              T[v] ← T[v] + Connec[u, v]
            fin pour
          sinon
            T[u] ← -1
          fin si
        fin pour
        renvoyer T
      fin fonction

      Lignes ← lire_paires("fgraph")
      numéroter_à_la_lecture(Lignes)
      relier(Lignes, vrai)
      Connec ← matrice_du_graphe(vrai)
      présenter("arc")
      si NbSommets > 1000 alors
        écrire "Il est trop grand pour afficher les totaux."
      fin si
    cache: oui
    attendu:
      NbSommets: 14
      NbAretes: 24
      Noms: "[A, C, M, B, D, E, I, J, F, K, L, G, H, N]"

  - titre: Lire la matrice
    question: Dans la matrice `Connec`, à quoi reconnaît-on une tâche qui n'attend rien ?
    choix:
      - Sa ligne ne contient que des 0.
      - Sa colonne ne contient que des 0.
      - Sa case sur la diagonale vaut 0.
    reponse: Sa colonne ne contient que des 0.
    explication: La colonne de y contient un 1 par arc qui arrive en y. Son total est le nombre de prédécesseurs de y.

  - titre: Les totaux des colonnes
    algo: |
      procédure totaliser()
        globales LigneT
        LigneT ← tableau(NbSommets, 0)
        pour y de 1 à NbSommets
          pour chaque x dans Pred[y]
            LigneT[y] ← LigneT[y] + Connec[x, y]
          fin pour
        fin pour
      fin procédure

      totaliser()
      écrire_ligne("", Noms)
      écrire_ligne("totaux", LigneT)
    vues:
      - matrice: Connec
        noms: Noms
        totaux: [LigneT]
        colonne: y
        sommets: [x]
        legende:
          LigneT: totaux LigneT
    variables: [x, y]
    arrets: [pour y de 1]
    notes:
      - ligne: pour chaque x
        texte: Pred[y] liste les prédécesseurs de {Noms[y]}, c'est-à-dire les 1 de sa colonne.
      - ligne: LigneT[y] ← LigneT[y]
        texte: L'arc {Noms[x]} → {Noms[y]} compte dans la colonne de {Noms[y]}.
    attendu:
      LigneT: "[2, 5, 3, 1, 2, 0, 1, 1, 2, 2, 2, 2, 0, 1]"

  - titre: Un tour, un niveau
    texte: |
      `LigneT` dit combien de tâches chaque sommet attend encore. À chaque tour :

      1. les sommets dont le total est **0** forment le niveau suivant, `Couche` ;
      2. on les marque **-1**, pour ne pas les reprendre ;
      3. on additionne leurs lignes dans `totc` ;
      4. on soustrait `totc` de `LigneT` : leurs arcs ne comptent plus.

      `NbNiv` compte les niveaux, et `NbSrestant` les sommets qui restent à classer.

      Dans la cellule suivante, [[continuer]] avance d'un tour.

  - titre: Les niveaux, tour après tour
    algo: |
      procédure classer(Couche)
        globales totc, NbNiv
        totc ← tableau(NbSommets, 0)
        pour chaque x dans Couche
          Niveau[x] ← NbNiv
          LigneT[x] ← -1
          pour chaque y dans Succ[x]
            totc[y] ← totc[y] + Connec[x, y]
          fin pour
        fin pour
        pour y de 1 à NbSommets
          LigneT[y] ← LigneT[y] - totc[y]
        fin pour
        NbNiv ← NbNiv + 1
      fin procédure

      Niveau ← tableau(NbSommets, -1)
      NbNiv ← 0
      NbSrestant ← NbSommets
      Circuit ← faux
      tant que NbSrestant > 0 et non Circuit
        Couche ← sommets_valant(LigneT, 0)
        si est_vide(Couche) alors
          Circuit ← vrai
        sinon
          classer(Couche)
          écrire_ligne("tour " + NbNiv, LigneT)
          NbSrestant ← NbSrestant - longueur(Couche)
        fin si
      fin tant que
      écrire_les_niveaux()
    vues:
      - matrice: Connec
        noms: Noms
        dessus: [totaux_du_tour()]
        lignes: Couche
        signe: "−"
        totaux: [LigneT, totc]
        ligne: x
        colonne: y
        sommets: [Couche]
        legende:
          totaux_du_tour(): totaux avant
          LigneT: totaux LigneT
          totc: à retirer (totc)
      - graphe: Connec
        noms: Noms
        niveaux: Niveau
        marques: Couche
        legende:
          Connec: Graphe
          Couche: niveau en cours
    variables: [Couche, NbNiv, NbSrestant, Circuit]
    arrets: [tant que NbSrestant]
    notes:
      - ligne: Couche ← sommets_valant
        texte: "Les sommets dont le total est nul : {noms_triés(Couche)}."
      - ligne: LigneT[x] ← -1
        texte: Le sommet {Noms[x]} est classé au niveau {NbNiv}. Marqué -1, il ne sera pas repris.
      - ligne: totc[y] ← totc[y]
        texte: Le sommet {Noms[y]} n'aura plus à attendre {Noms[x]}.
      - ligne: NbSrestant ← NbSrestant
        texte: "Niveau {NbNiv - 1} : {noms_triés(Couche)}. La somme de leurs lignes, totc, a été soustraite de LigneT."
      - ligne: écrire_les_niveaux
        texte: "Les niveaux : {niveaux_en_bref()}."
      - ligne: Circuit ← vrai
        texte: Plus aucun zéro, alors qu'il reste des sommets. Le graphe contient un circuit.
    questions:
      - avant: tant que NbSrestant
        si: NbNiv ≤ 1 et NbSrestant > 0 et non Circuit
        passage: tous
        demande: D'après LigneT, quels sommets forment le niveau {NbNiv} ?
        reponse: par_nom(sommets_valant(LigneT, 0))
        noms: Noms
        ordre: libre
        explication: Ce sont ceux dont le total vaut 0. Ils n'attendent plus personne.
      - avant: classer(Couche)
        si: NbNiv = 1 et non est_vide(Succ[Couche[longueur(Couche)]])
        demande: On classe {noms_triés(Couche)}. Que vaudra ensuite le total de {Noms[Succ[Couche[longueur(Couche)], 1]]} ?
        reponse: LigneT[Succ[Couche[longueur(Couche)], 1]]
        jusqua: écrire_ligne("tour
        explication: Son total perd 1 pour chaque arc qui lui vient de ce niveau.
    attendu:
      NbNiv: 6
      NbSrestant: 0
      sortie: |
        tour 1     2  4  3  0  1 -1  0  0  1  2  2  1 -1  1
        tour 2     0  4  2 -1  1 -1 -1 -1  1  2  1  0 -1  0
        tour 3    -1  3  1 -1  1 -1 -1 -1  0  1  1 -1 -1 -1
        tour 4    -1  3  0 -1  0 -1 -1 -1 -1  0  0 -1 -1 -1
        tour 5    -1  0 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1
        tour 6    -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1
        Niveau 0 : E H
        Niveau 1 : B I J
        Niveau 2 : A G N
        Niveau 3 : F
        Niveau 4 : D K L M
        Niveau 5 : C

  - code: |
      ArcAjoute ← fermer_un_circuit()
      Connec ← matrice_du_graphe(vrai)
      totaliser()
      Niveau ← tableau(NbSommets, -1)
      NbNiv ← 0
      NbSrestant ← NbSommets
      Couche ← []
    cache: oui
    attendu:
      ArcAjoute: F → I

  - titre: Un arc de trop
    question: |
      Ajoutons l'arc {ArcAjoute}. Il ferme un **circuit** : en suivant les flèches, on revient
      à son point de départ. Que deviennent les totaux des sommets de ce circuit ?
    choix:
      - Ils tombent à 0 tous en même temps.
      - Ils ne tombent jamais à 0.
      - Ils deviennent négatifs.
    reponse: Ils ne tombent jamais à 0.
    explication: Chacun attend le précédent, donc aucun ne peut passer le premier. Vérifions-le.

  - titre: Avec un circuit
    algo: |
      Couche ← sommets_valant(LigneT, 0)
      tant que non est_vide(Couche)
        classer(Couche)
        NbSrestant ← NbSrestant - longueur(Couche)
        Couche ← sommets_valant(LigneT, 0)
      fin tant que
      Circuit ← (NbSrestant > 0)
    vues:
      - graphe: Connec
        noms: Noms
        etiquettes: LigneT
        courant: x
        voisin: y
        marques: Couche
        sommets: [Couche]
        legende:
          Connec: Graphe
          LigneT: total
          x: sommet classé
          y: vers y
          Couche: niveau en cours
    variables: [Couche, NbNiv, NbSrestant]
    arrets: [5]
    notes:
      - ligne: NbSrestant ← NbSrestant
        texte: "Niveau {NbNiv - 1} : {noms_triés(Couche)}. Les sommets classés sont à -1."
      - ligne: 1
        texte: "Les sommets dont le total est nul : {noms_triés(Couche)}."
      - ligne: 5
        texte: "Les sommets dont le total est nul : {noms_triés(Couche)}."
      - ligne: Circuit ← (
        texte: "Niveaux trouvés : {niveaux_en_bref()}. Plus aucun zéro, et il reste {accorder(NbSrestant, \"sommet\")}."
    questions:
      - avant: tant que non est_vide
        demande: Avec l'arc {ArcAjoute}, combien de sommets resteront sans niveau ?
        reponse: NbSrestant
        jusqua: fin
        explication: Il reste les sommets du circuit, mais aussi tous ceux qui viennent après lui.
    attendu:
      Circuit: oui
      NbSrestant: 9
      niveaux_en_bref(): E H / B J / G

  - titre: Totaliser les colonnes
    exercice: |
      Écris `totaux(M)`, qui renvoie le tableau des totaux des **colonnes** de la matrice
      carrée `M`.
    depart: |
      fonction totaux(M)
        n ← longueur(M)
        T ← tableau(n, 0)
        // À compléter
        renvoyer T
      fin fonction
    solution: |
      fonction totaux(M)
        n ← longueur(M)
        T ← tableau(n, 0)
        pour y de 1 à n
          pour x de 1 à n
            T[y] ← T[y] + M[x, y]
          fin pour
        fin pour
        renvoyer T
      fin fonction
    essais:
      - totaux([[0, 1, 1], [0, 0, 1], [0, 0, 0]])
      - totaux([[0, 0], [1, 1]])
    hasard:
      fois: 50
      preparer: M ← en_matrice(arcs_au_hasard(4, 1))
      essai: totaux(M)
    arguments: modifiables
    aides:
      - Dans M[x, y], x est la ligne et y la colonne.
      - Pour chaque colonne y, ajouter à T[y] les M[x, y] de toutes les lignes x.

  - titre: Compter les niveaux
    exercice: |
      `nb_niveaux(M)` doit renvoyer le nombre de niveaux du graphe de matrice `M`, ou -1 s'il
      contient un circuit. Il manque la soustraction, et le cas du circuit.
    depart: |
      fonction nb_niveaux(M)
        T ← totaux(M)
        restants ← longueur(M)
        tours ← 0
        tant que restants > 0
          Zeros ← sommets_valant(T, 0)
          pour chaque x dans Zeros
            T[x] ← -1
            restants ← restants - 1
          fin pour
          tours ← tours + 1
        fin tant que
        renvoyer tours
      fin fonction
    solution: |
      fonction nb_niveaux(M)
        T ← totaux(M)
        restants ← longueur(M)
        tours ← 0
        tant que restants > 0
          Zeros ← sommets_valant(T, 0)
          si est_vide(Zeros) alors
            renvoyer -1
          fin si
          pour chaque x dans Zeros
            T[x] ← -1
            restants ← restants - 1
            pour y de 1 à longueur(M)
              T[y] ← T[y] - M[x, y]
            fin pour
          fin pour
          tours ← tours + 1
        fin tant que
        renvoyer tours
      fin fonction
    essais:
      - nb_niveaux([[0, 0], [0, 0]])
      - nb_niveaux([[0, 1, 1], [0, 0, 1], [0, 0, 0]])
      - nb_niveaux([[0, 1, 0], [0, 0, 1], [0, 1, 0]])
      - nb_niveaux([[1]])
    hasard:
      fois: 100
      preparer: M ← en_matrice(arcs_au_hasard(5, alea(0, 1)))
      essai: nb_niveaux(M)
    arguments: modifiables
    aides:
      - Pour chaque sommet x du niveau, retirer M[x, y] de chaque total T[y].
      - Si Zeros est vide alors qu'il reste des sommets, renvoyer -1 tout de suite.

  - titre: À retenir
    texte: |
      - Le total d'une colonne compte les prédécesseurs qu'un sommet attend encore.
      - À chaque tour, les zéros forment un niveau, et l'on soustrait leurs lignes.
      - Un tour **sans zéro**, alors qu'il reste des sommets, révèle un **circuit**. Sans ce
        test, l'algorithme tournerait sans fin.

      Pour essayer un autre graphe, écris un arc par ligne dans un fichier, puis,
      dans un terminal, lance `pasapas demoucron --fichier mon-graphe.txt`.
