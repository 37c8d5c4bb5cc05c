titre: Représenter un graphe
resume: Deux matrices, des listes chaînées, et une file dans un tableau.
theme: Graphes
niveau: Terminale
duree: 55 min
objectif: Passer d'une liste d'arêtes à une matrice ou à des listes de voisins, et choisir entre elles.
fichiers:
  fgraph: BIGCROIS.GRF
cellules:
  - titre: Un dessin dans des tableaux
    texte: |
      Un **graphe**, ce sont des **sommets** reliés par des **arêtes** : des villes et des
      routes, des personnes et leurs amitiés. Deux sommets reliés sont **voisins**.

      L'ordinateur ne voit pas le dessin. Il reçoit un fichier, avec une arête par ligne :

      ```
      1 2
      1 3
      ```

      Le sommet 1 s'appelle A, le sommet 2 s'appelle B… Comment ranger ces arêtes pour
      répondre vite à « x et y sont-ils voisins ? » ou à « qui sont les voisins de x ? »

  - code: {fichier: graphes.algo}
    cache: oui

  - code: |
      fonction numéro(nom)
        renvoyer Numero[clé(nom)]
      fin fonction

      procédure écrire_matrice(titre, M, Etiquettes)
        si longueur(Etiquettes) > 60 ou NbSommets > 30 alors
          écrire titre, " : trop grande pour être affichée."
        sinon
          écrire titre, " :"
          marge ← 0
          pour chaque nom dans Etiquettes
            marge ← max(marge, longueur(texte(nom)))
          fin pour
          écrire_rangée("", marge, Noms)
          pour k de 1 à longueur(Etiquettes)
            écrire_rangée(texte(Etiquettes[k]), marge, M[k])
          fin pour
        fin si
      fin procédure

      procédure écrire_rangée(nom, marge, T)
        mécrire " " * (marge - longueur(nom)) + nom
        pour x de 1 à NbSommets
          blancs ← longueur(texte(Noms[x])) - longueur(texte(T[x]))
          mécrire " " * (1 + blancs) + texte(T[x])
        fin pour
        écrire ""
      fin procédure

      fonction numéros(n)
        renvoyer sommets_valant(tableau(n, 0), 0)
      fin fonction

      Lignes ← lire_paires("fgraph")
      numéroter_dans_l_ordre(Lignes)
      nommer_par_des_lettres()
      relier(Lignes, faux)
      présenter("arête")
    cache: oui
    attendu:
      NbSommets: 13
      NbAretes: 17

  - titre: La matrice d'adjacence
    texte: |
      Première idée : une grille `C`, avec une ligne et une colonne par sommet. La case
      `C[x, y]` vaut 1 si x et y sont voisins, et 0 sinon.

      C'est la **matrice d'adjacence**, ou matrice sommets × sommets. Remplissons-la en
      lisant le fichier. [[continuer]] lit une arête à la fois.

  - titre: Du fichier à la matrice
    algo: |
      C ← matrice_nulle(NbSommets, NbSommets)
      ouvrir fgraph
      tant que non fin de fichier(fgraph)
        lire a, b sur fgraph
        x, y ← numéro(a), numéro(b)
        C[x, y] ← 1
        C[y, x] ← 1
      fin tant que
      fermer fgraph
      écrire_matrice("Adjacence", C, Noms)
    vues:
      - matrice: C
        noms: Noms
        ligne: x
        colonne: y
      - graphe: C
        noms: Noms
        positions: places_des_sommets()
    variables: [x, y]
    arrets: [tant que non fin]
    notes:
      - ligne: C[x, y] ← 1
        texte: Le sommet {Noms[x]} a pour voisin {Noms[y]}.
      - ligne: C[y, x] ← 1
        texte: Et réciproquement. La matrice est symétrique.
    questions:
      - avant: C[x, y] ← 1
        demande: Une arête relie {Noms[x]} et {Noms[y]}. Combien de cases de C faut-il mettre à 1 ?
        reponse: 1 + min(1, abs(x - y))
        explication: Une arête se parcourt dans les deux sens. Elle occupe C[x, y] et C[y, x].
    attendu:
      C[7]: "[1, 0, 1, 0, 1, 0, 0, 1, 0, 1, 0, 1, 0]"

  - titre: La matrice d'incidence
    question: |
      Deuxième idée, la **matrice d'incidence** : une ligne par **arête**, une colonne par
      sommet, et un 1 sous chaque extrémité de l'arête.

      (D'anciens cours appellent celle-ci « matrice d'adjacence », et la précédente
      « matrice de connectivité ».)

      Que donne le total d'une colonne ?
    choix:
      - Toujours 2.
      - Le nombre de voisins du sommet.
      - Le nombre d'arêtes du graphe.
    reponse: Le nombre de voisins du sommet.
    explication: La colonne contient un 1 par arête qui touche ce sommet. Ce total s'appelle son **degré**.

  - titre: Une ligne par arête
    algo: |
      Incidence ← matrice_nulle(NbAretes, NbSommets)
      pour k de 1 à NbAretes
        x, y ← Aretes[k, 1], Aretes[k, 2]
        Incidence[k, x] ← 1
        Incidence[k, y] ← 1
      fin pour
      écrire_matrice("Incidence", Incidence, numéros(NbAretes))
    vues:
      - matrice: Incidence
        noms: Noms
        ligne: k
    variables: [k, x, y]
    arrets: [pour k de 1]
    notes:
      - ligne: x, y ← Aretes
        texte: L'arête n° {k} relie {Noms[x]} et {Noms[y]}.
    attendu:
      Incidence[10]: "[0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0]"
      longueur(Incidence): 17

  - titre: Trop de zéros
    texte: |
      Pour 10 000 villes, la matrice d'adjacence aurait cent millions de cases, presque
      toutes nulles. Troisième idée : ne garder que la **liste des voisins** de chaque sommet.

      Chaque liste est une chaîne de **maillons**, rangés dans des tableaux :

      - `voisin[m]` : le sommet inscrit dans le maillon m ;
      - `suivant[m]` : le maillon d'après, ou 0 s'il n'y en a plus ;
      - `tet[x]` : le premier maillon de la liste de x, sa **tête** ;
      - `keu[x]` : son dernier maillon, sa **queue**.

  - titre: Les listes chaînées
    algo: |
      procédure chaîner(x, y)
        ajouter(voisin, y)
        ajouter(suivant, 0)
        m ← longueur(voisin)
        si tet[x] = 0 alors
          tet[x] ← m
        sinon
          suivant[keu[x]] ← m
        fin si
        keu[x] ← m
      fin procédure

      tet ← tableau(NbSommets, 0)
      keu ← tableau(NbSommets, 0)
      voisin ← []
      suivant ← []
      pour k de 1 à NbAretes
        x, y ← Aretes[k, 1], Aretes[k, 2]
        chaîner(x, y)
        si x ≠ y alors chaîner(y, x)
      fin pour
      écrire "Listes : ", longueur(voisin), " maillons"
    vues:
      - tableau: tet
        noms: Noms
      - tableau: keu
        noms: Noms
      - tableau: voisin
      - tableau: suivant
    variables: [x, y, m]
    arrets: [pour k de 1]
    notes:
      - ligne: ajouter(voisin, y)
        texte: Un nouveau maillon dit que {Noms[y]}, le sommet {y}, est voisin de {Noms[x]}.
      - ligne: tet[x] ← m
        texte: La liste de {Noms[x]} était vide. Elle commence au maillon {m}.
      - ligne: suivant[keu[x]] ← m
        texte: On accroche le maillon {m} derrière le maillon {keu[x]}, le dernier de {Noms[x]}.
    questions:
      - avant: si tet[x] = 0
        si: tet[x] ≠ 0
        passage: 2
        demande: Le maillon {m} rejoint la liste de {Noms[x]}. Quel est l'indice de la case de `suivant` qui va changer ?
        reponse: keu[x]
        explication: C'est celle du dernier maillon de cette liste. Grâce à keu, on n'a pas à le chercher.
    attendu:
      longueur(voisin): 34
      tet[7]: 8
      keu[7]: 23

  - code: |
      degrés ← []
      pour chaque Liste dans Succ
        ajouter(degrés, longueur(Liste))
      fin pour
      s ← sommets_valant(degrés, max(degrés))[1]
    cache: oui

  - titre: Suivre une chaîne
    algo: |
      Liste ← []
      m ← tet[s]
      tant que m ≠ 0
        ajouter(Liste, voisin[m])
        m ← suivant[m]
      fin tant que
      écrire "Voisins de ", Noms[s], " : ", noms_de(Liste)
    vues:
      - tableau: voisin
        reperes: [m]
      - tableau: suivant
        reperes: [m]
    variables: [s, m, Liste]
    arrets: [tant que m]
    notes:
      - ligne: m ← tet[s]
        texte: La liste de {Noms[s]} commence au maillon {m}.
      - ligne: ajouter(Liste
        texte: Le maillon {m} contient le sommet {voisin[m]}, c'est-à-dire {Noms[voisin[m]]}.
    questions:
      - avant: m ← suivant[m]
        demande: On quitte le maillon {m}. Quel est le numéro du prochain maillon de cette liste ?
        explication: Les maillons d'une même liste ne sont pas forcément côte à côte. C'est le tableau `suivant` qui les relie.
    attendu:
      sortie: "Voisins de G : A C E H J L"

  - titre: Une file dans un tableau
    texte: |
      Pour parcourir un graphe, il faudra faire patienter des sommets dans une **file** :
      le premier entré sort le premier, comme au guichet.

      Un tableau `Elt` et deux indices suffisent. On entre à droite, en avançant `dernier`.
      On sort à gauche, en avançant `premier`. Aucune valeur n'est déplacée.

  - titre: Entrer et sortir
    algo: |
      procédure insérer(x)
        globales dernier
        dernier ← dernier + 1
        Elt[dernier] ← x
      fin procédure

      fonction retirer()
        globales premier
        premier ← premier + 1
        renvoyer Elt[premier - 1]
      fin fonction

      Elt ← tableau(longueur(Liste), "-")
      premier, dernier ← 1, 0
      pour chaque v dans Liste
        insérer(Noms[v])
      fin pour
      Sortis ← []
      tant que premier ≤ dernier
        sorti ← retirer()
        ajouter(Sortis, sorti)
      fin tant que
      écrire "Sortis de la file : ", joindre(Sortis, " ")
    vues:
      - tableau: Elt
        reperes: [premier, dernier]
    variables: [premier, dernier, Sortis]
    arrets: ["insérer(Noms[v])", sorti ← retirer()]
    notes:
      - ligne: tant que premier
        texte: La file sera vide quand `premier` aura dépassé `dernier`.
    questions:
      - avant: sorti ← retirer()
        demande: Quel sommet va sortir de la file ?
        explication: C'est le plus ancien. Sa case n'est pas effacée, mais elle ne fait plus partie de la file.
    attendu:
      sortie: "Sortis de la file : A C E H J L"

  - titre: De la matrice à la liste
    exercice: |
      Écris `voisins_de(M, x)`. Elle renvoie la liste des voisins du sommet x, par numéros
      croissants, d'après la matrice d'adjacence `M`.
    depart: |
      fonction voisins_de(M, x)
        L ← []
        // À compléter
        renvoyer L
      fin fonction
    solution: |
      fonction voisins_de(M, x)
        L ← []
        pour y de 1 à longueur(M)
          si M[x, y] = 1 alors
            ajouter(L, y)
          fin si
        fin pour
        renvoyer L
      fin fonction
    essais:
      - voisins_de([[0, 1, 1], [1, 0, 0], [1, 0, 0]], 1)
      - voisins_de([[0, 1, 1], [1, 0, 0], [1, 0, 0]], 3)
      - voisins_de([[0, 0], [0, 0]], 2)
    hasard:
      fois: 50
      preparer: M ← en_matrice(voisins_au_hasard(5))
      essai: voisins_de(M, 3)
    arguments: modifiables
    aides:
      - Les voisins de x se lisent sur la ligne x. Il y a longueur(M) sommets.
      - Quand M[x, y] vaut 1, ajouter à L le numéro y, et non le contenu de la case.

  - titre: Compter les maillons
    exercice: |
      `degre(tet, suivant, x)` doit compter les maillons de la liste du sommet x. Cette
      version se trompe. Répare-la.
    depart: |
      fonction degre(tet, suivant, x)
        n ← 0
        m ← tet[x]
        tant que suivant[m] ≠ 0
          n ← n + 1
          m ← suivant[m]
        fin tant que
        renvoyer n
      fin fonction
    solution: |
      fonction degre(tet, suivant, x)
        n ← 0
        m ← tet[x]
        tant que m ≠ 0
          n ← n + 1
          m ← suivant[m]
        fin tant que
        renvoyer n
      fin fonction
    essais:
      - degre([1, 2, 4, 0], [3, 0, 0, 0], 1)
      - degre([1, 2, 4, 0], [3, 0, 0, 0], 3)
      - degre([1, 2, 4, 0], [3, 0, 0, 0], 4)
      - degre([1, 2, 4, 6], [3, 0, 5, 0, 0, 0], 1)
    arguments: modifiables
    aides:
      - Le dernier maillon est-il compté ? Et que se passe-t-il pour un sommet sans voisin ?
      - Continuer tant que m désigne un vrai maillon, c'est-à-dire tant que m ≠ 0.

  - titre: À retenir
    texte: |
      Pour un graphe de n sommets et p arêtes :

      - la **matrice d'adjacence** a n × n cases. Une seule lecture dit si x et y sont voisins ;
      - la **matrice d'incidence** a p × n cases. Elle donne un numéro à chaque arête ;
      - les **listes de voisins** ont 2 × p maillons. C'est le bon choix quand chaque sommet
        a peu de voisins.
