titre: L'arbre couvrant minimal
resume: Tout relier au moindre coût, avec l'algorithme de Kruskal.
theme: Graphes
niveau: Terminale
duree: 50 min
objectif: Dérouler un algorithme glouton sur un graphe, et détecter l'arête qui fermerait un cycle.
fichiers:
  fgraph: pondere.grf
cellules:
  - titre: La fibre pour tous
    texte: |
      On veut relier des villages par la fibre optique. Chaque tranchée possible est une
      arête, et son **poids** est son prix. Lesquelles creuser pour que tous les villages
      soient reliés, en payant le moins possible ?

      Un cycle serait du gaspillage : on pourrait lui retirer une arête sans isoler personne.
      On cherche donc un graphe connexe et sans cycle, un **arbre**, qui touche tous les
      sommets : un **arbre couvrant**, de poids minimal.

  - code: {fichier: graphes.algo}
    cache: oui

  - code: |
      // Un tri fusion : à poids égal, l'ordre du fichier reste.
      fonction par_poids(L, gauche, droite)
        si gauche = droite alors renvoyer [L[gauche]]
        milieu ← (gauche + droite) div 2
        A ← par_poids(L, gauche, milieu)
        B ← par_poids(L, milieu + 1, droite)
        R ← []
        tant que non est_vide(A) et non est_vide(B)
          si A[1, 3] ≤ B[1, 3] alors
            ajouter(R, defiler(A))
          sinon
            ajouter(R, defiler(B))
          fin si
        fin tant que
        renvoyer R + A + B
      fin fonction

      procédure un_groupe_par_sommet()
        globales Groupe, Membres
        Groupe ← []
        Membres ← []
        pour x de 1 à NbSommets
          ajouter(Groupe, x)
          ajouter(Membres, [x])
        fin pour
      fin procédure

      // Le plus petit des deux groupes prend le numéro de l'autre.
      procédure réunir(a, b)
        si longueur(Membres[a]) < longueur(Membres[b]) alors
          a, b ← b, a
        fin si
        pour chaque x dans Membres[b]
          Groupe[x] ← a
          ajouter(Membres[a], x)
        fin pour
        Membres[b] ← []
      fin procédure

      fonction en_clair(lien)
        renvoyer Noms[lien[1]] + "-" + Noms[lien[2]]
      fin fonction

      procédure écrire_l_arbre()
        Liste ← []
        pour chaque lien dans Arbre
          ajouter(Liste, en_clair(lien))
        fin pour
        écrire "Arêtes gardées : ", joindre(Liste, ", ")
        écrire "Poids total : ", Total
        morceaux ← NbSommets - longueur(Arbre)
        si morceaux > 1 alors
          écrire "Le graphe n'est pas connexe : on obtient ",
            morceaux, " arbres, un par composante."
        fin si
      fin procédure

      Lignes ← lire_triplets("fgraph")
      numéroter_dans_l_ordre(Lignes)
      relier(Lignes, faux)
      Poids ← matrice_du_graphe(faux)
      Triees ← par_poids(Aretes, 1, NbAretes)
      un_groupe_par_sommet()
      présenter("arête")
    cache: oui

  - titre: Combien de tranchées ?
    question: Combien d'arêtes faut-il pour relier 10 villages, sans former de cycle ?
    reponse: 9
    explication: Au départ, il y a 10 morceaux. Chaque arête en réunit deux, et il doit n'en rester qu'un.

  - titre: L'idée de Kruskal
    texte: |
      Soyons **gloutons** : examinons les arêtes de la moins chère à la plus chère, dans la
      liste `Triees`. On garde chacune, sauf si elle ferme un cycle.

      Comment le savoir ? Les sommets déjà reliés entre eux portent le même numéro de
      `Groupe`. Au départ, chacun est seul dans le sien.

      Quand on garde une arête, `réunir` donne un même numéro aux deux groupes qu'elle relie.

      Sur le dessin, chaque sommet porte le numéro de son groupe.

  - titre: Kruskal, pas à pas
    algo: |
      Arbre ← []
      Total ← 0
      pour chaque arête dans Triees
        x, y ← arête[1], arête[2]
        si Groupe[x] ≠ Groupe[y] alors
          ajouter(Arbre, arête)
          Total ← Total + Poids[x, y]
          réunir(Groupe[x], Groupe[y])
        fin si
      fin pour
      écrire_l_arbre()
    vues:
      - graphe: Poids
        noms: Noms
        positions: places_des_sommets()
        etiquettes: Groupe
        marques: [x, y]
        aretes: Arbre
    variables: [x, y, Total]
    arrets: ["si Groupe[x] ≠ Groupe[y]"]
    notes:
      - ligne: x, y ← arête
        texte: On examine l'arête {en_clair(arête)}, de poids {arête[3]}.
      - ligne: ajouter(Arbre, arête)
        texte: Elle relie deux groupes différents. On la garde.
      - ligne: réunir(
        texte: Les groupes de {Noms[x]} et de {Noms[y]} n'en font plus qu'un.
    questions:
      - avant: pour chaque arête
        demande: Quelle arête va-t-on examiner en premier ? Donne ses deux sommets.
        reponse: "[arête[1], arête[2]]"
        noms: Noms
        ordre: libre
        explication: C'est la moins chère de tout le graphe, où qu'elle soit.
      - avant: si Groupe[x] ≠ Groupe[y]
        si: arête = Triees[min(5, NbAretes)] ou arête = Triees[min(7, NbAretes)]
        passage: tous
        demande: Va-t-on garder l'arête {en_clair(arête)} ? (oui ou non)
        explication: Ses extrémités sont dans les groupes {Groupe[x]} et {Groupe[y]}. Dans un même groupe, elle fermerait un cycle.
    attendu:
      sortie: |
        Arêtes gardées : 3-4, 5-6, 3-5, 1-2, 2-3, 6-7
        Poids total : 21

  - titre: Le moins cher, ou le plus court ?
    question: |
      Trois villages : A-B coûte 2, B-C coûte 2, et A-C coûte 3. L'arbre couvrant minimal
      contient-il le plus court chemin de A à C ?
    choix: [Oui, Non]
    reponse: Non
    explication: |
      L'arbre garde A-B et B-C. Aller de A à C y coûte 4, contre 3 par l'arête écartée.
      Kruskal minimise le prix du réseau, pas celui de chaque trajet.

  - titre: Réunir deux groupes
    exercice: |
      `fusionner(G, x, y)` doit donner le numéro de groupe de x à **tous** les sommets du
      groupe de y. Cette version en oublie parfois. Répare-la.
    depart: |
      procédure fusionner(G, x, y)
        pour s de 1 à longueur(G)
          si G[s] = G[y] alors
            G[s] ← G[x]
          fin si
        fin pour
      fin procédure
    solution: |
      procédure fusionner(G, x, y)
        ancien ← G[y]
        pour s de 1 à longueur(G)
          si G[s] = ancien alors
            G[s] ← G[x]
          fin si
        fin pour
      fin procédure
    essais:
      - preparer: G ← [1, 2, 2, 2, 5]
        essai: fusionner(G, 1, 3)
      - preparer: G ← [3, 4, 3, 4]
        essai: fusionner(G, 2, 1)
    hasard:
      fois: 50
      preparer: G ← [alea(1, 3), alea(1, 3), alea(1, 3), alea(1, 3), alea(1, 3)]
      essai: fusionner(G, 4, 2)
    aides:
      - Suivre l'essai pas à pas. Que devient G[y] au milieu de la boucle ?
      - Noter le numéro du groupe de y dans une variable, avant la boucle.

  - titre: Le prix du réseau
    exercice: |
      Complète `prix_minimal(n, L)`, qui renvoie le poids de l'arbre couvrant minimal. Les
      sommets vont de 1 à n. `L` est la liste des arêtes `[x, y, poids]`, **déjà triée** par
      poids croissants. Tu peux appeler `fusionner`.
    depart: |
      fonction prix_minimal(n, L)
        G ← []
        pour s de 1 à n
          ajouter(G, s)
        fin pour
        prix ← 0
        pour chaque a dans L
          prix ← prix + a[3]
        fin pour
        renvoyer prix
      fin fonction
    solution: |
      fonction prix_minimal(n, L)
        G ← []
        pour s de 1 à n
          ajouter(G, s)
        fin pour
        prix ← 0
        pour chaque a dans L
          si G[a[1]] ≠ G[a[2]] alors
            prix ← prix + a[3]
            fusionner(G, a[1], a[2])
          fin si
        fin pour
        renvoyer prix
      fin fonction
    essais:
      - prix_minimal(3, [[1, 2, 2], [2, 3, 2], [1, 3, 3]])
      - prix_minimal(4, [[1, 2, 1], [3, 4, 2], [2, 3, 5], [1, 4, 6]])
      - prix_minimal(4, [[1, 2, 1], [2, 3, 2], [1, 3, 3], [3, 4, 9]])
    hasard:
      fois: 100
      preparer: |
        L ← []
        pour k de 1 à 4
          ajouter(L, [alea(1, 2), alea(3, 5), k])
        fin pour
        pour k de 1 à 4
          ajouter(L, [k, k + 1, 5 * k])
        fin pour
      essai: prix_minimal(5, L)
    arguments: modifiables
    aides:
      - L'arête `a` relie les sommets `a[1]` et `a[2]`. Ne la payer que s'ils sont dans deux groupes différents.
      - Après l'avoir payée, fusionner les deux groupes.

  - titre: À retenir
    texte: |
      - Un arbre couvrant de n sommets a **n - 1 arêtes**.
      - Kruskal prend les arêtes par poids croissants, et écarte celles qui ferment un cycle.
      - C'est un algorithme **glouton** : il ne revient jamais sur un choix. Pour ce problème,
        on démontre qu'il trouve toujours le minimum.

      Pour un autre graphe, écris sur chaque ligne deux sommets et un poids, puis,
      dans un terminal, lance `pasapas arbre-couvrant --fichier mon-graphe.txt`.
