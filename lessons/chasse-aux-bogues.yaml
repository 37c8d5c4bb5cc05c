titre: La chasse aux bogues
resume: Sept erreurs trouvées dans de vrais polycopiés, à débusquer et à réparer.
theme: Bogues
niveau: Terminale
duree: 55 min
objectif: Trouver la donnée qui révèle un bogue, remonter à sa cause et le réparer.
graine: 1
fichiers:
  croissant.grf:
    contenu: |
      1 2
      1 3
      2 4
  melange.grf:
    contenu: |
      1 2
      5 3
      2 4
  descente.grf:
    contenu: |
      4 3
      3 2
      2 1
  piege.grf:
    contenu: |
      1 2
      3 7
      6 2
      4 5
  BIGCROIS.GRF: BIGCROIS.GRF
cellules:
  - titre: La méthode
    texte: |
      Ces sept bogues viennent de vrais polycopiés. Ils ont survécu parce que les
      algorithmes **ont l'air justes**, et marchent souvent sur l'exemple du cours.

      Pour chacun :

      1. **reproduis** l'erreur : lance [[tester]] sans rien changer ;
      2. **observe** : [[essai]] rejoue pas à pas le cas raté ; demande [[pourquoi]] dès
         qu'une valeur te surprend ;
      3. **répare** : une ou deux lignes suffisent presque toujours.

      Les chasses sont indépendantes, et [[plan]] permet de choisir. Elles reprennent
      les leçons `tirage`, `score`, `parcours` et `demoucron`.

  - titre: 1. Un tirage truqué
    algo: |
      // alea() est un réel : 0 ≤ alea() < 1
      C ← 4
      Effectifs ← tableau(C, 0)
      pour i de 1 à 6000
        c ← arrondi(alea() * (C - 1) + 1)
        Effectifs[c] ← Effectifs[c] + 1
      fin pour
      écrire "Sur 6000 tirages : ", Effectifs
    vues:
      - histogramme: Effectifs
    variables: [i, c]
    arrets:
      - Sur 6000 tirages
    questions:
      - avant: pour i de 1 à 6000
        demande: Combien de fois la couleur 1 va-t-elle sortir, à la centaine près ?
        reponse: arrondi(Effectifs[1], -2)
        jusqua: fin
        explication: Un tirage équitable donnerait 1500. [[continuer]] montre l'histogramme complet.
    attendu:
      arrondi(Effectifs[1] / 1000): 1
      arrondi(Effectifs[2] / 1000): 2
      arrondi(Effectifs[3] / 1000): 2
      arrondi(Effectifs[4] / 1000): 1

  - titre: 1. Réparer le tirage
    exercice: |
      Les quatre couleurs sortent avec les probabilités 1/6, 1/3, 1/3 et 1/6.
      Répare `couleur(C)`, pour que les couleurs 1 à `C` aient **la même chance**.
    depart: |
      fonction couleur(C)
        renvoyer arrondi(alea() * (C - 1) + 1)
      fin fonction
    solution: |
      fonction couleur(C)
        renvoyer partie_entiere(alea() * C) + 1
      fin fonction
    essais:
      - couleur(1)
      - couleur(1) + couleur(1) + couleur(1)
    hasard:
      comparer: frequences
      preparer: C ← [4, 7][alea(1, 2)]
      essai: "[C, couleur(C)]"
    aides:
      - Quels réels, entre 1 et 4, s'arrondissent à 1 ? Et à 2 ?
      - Il faut C intervalles de même longueur. Partir de `alea() * C`.
      - Prendre la `partie_entiere`, qui va de 0 à C − 1, puis ajouter 1.

  - cache: oui
    code: |
      fonction distinctes(Combinaison, n, C)
        Vues ← []
        pour chaque pion dans Combinaison
          si pion dans Vues ou pion < 1 ou pion > C alors
            renvoyer faux
          fin si
          ajouter(Vues, pion)
        fin pour
        renvoyer longueur(Vues) = n
      fin fonction

  - titre: 2. Des couleurs distinctes, vraiment ?
    exercice: |
      `tirer(n, C)` doit tirer `n` pions de couleurs **toutes différentes**, parmi
      `C`. Pourtant, il sort des doublons. Où sont-ils placés ?
    depart: |
      fonction tirer(n, C)
        Combinaison ← tableau(n, 0)
        pour i de 1 à n
          répéter
            Combinaison[i] ← alea(1, C)
            doublon ← faux
            pour j de 1 à i - 2
              si Combinaison[j] = Combinaison[i] alors
                doublon ← vrai
              fin si
            fin pour
          jusqu'à non doublon
        fin pour
        renvoyer Combinaison
      fin fonction
    solution: |
      fonction tirer(n, C)
        Combinaison ← tableau(n, 0)
        pour i de 1 à n
          répéter
            Combinaison[i] ← alea(1, C)
            doublon ← faux
            pour j de 1 à i - 1
              si Combinaison[j] = Combinaison[i] alors
                doublon ← vrai
              fin si
            fin pour
          jusqu'à non doublon
        fin pour
        renvoyer Combinaison
      fin fonction
    essais:
      - preparer: n ← 4 ; C ← 4
        essai: tirer(n, C)
      - preparer: n ← 6 ; C ← 6
        essai: tirer(n, C)
    hasard:
      comparer: frequences
      fois: 2000
      preparer: n ← 3 ; C ← 4
      essai: tirer(n, C)
    verifie: distinctes(resultat, n, C)
    vues:
      - pions: [Combinaison]
        reperes: [j]
    aides:
      - Les pions en double sont toujours voisins.
      - À quels pions le troisième est-il comparé ? Regarder les bornes de j.

  - titre: 2. Le même symptôme, une autre cause
    exercice: |
      Dans ce polycopié-ci, le pion est bien comparé à **tous** les précédents. Et
      il sort encore des doublons ! Surveille la variable `doublon`.
    depart: |
      fonction piocher(n, C)
        Combinaison ← tableau(n, 0)
        pour i de 1 à n
          répéter
            Combinaison[i] ← alea(1, C)
            doublon ← faux
            pour j de 1 à i - 1
              doublon ← Combinaison[j] = Combinaison[i]
            fin pour
          jusqu'à non doublon
        fin pour
        renvoyer Combinaison
      fin fonction
    solution: |
      fonction piocher(n, C)
        Combinaison ← tableau(n, 0)
        pour i de 1 à n
          répéter
            Combinaison[i] ← alea(1, C)
            doublon ← faux
            pour j de 1 à i - 1
              si Combinaison[j] = Combinaison[i] alors
                doublon ← vrai
              fin si
            fin pour
          jusqu'à non doublon
        fin pour
        renvoyer Combinaison
      fin fonction
    essais:
      - preparer: n ← 4 ; C ← 4
        essai: piocher(n, C)
      - preparer: n ← 6 ; C ← 6
        essai: piocher(n, C)
    hasard:
      comparer: frequences
      fois: 2000
      preparer: n ← 3 ; C ← 4
      essai: piocher(n, C)
    verifie: distinctes(resultat, n, C)
    interdit: [tirer]
    vues:
      - pions: [Combinaison]
        reperes: [j]
    aides:
      - Quand `doublon` devient vrai, le reste-t-il ?
      - Seule la dernière comparaison compte. Dans la boucle, ne jamais remettre `doublon` à faux.

  - titre: 3. Des pions qui disparaissent
    exercice: |
      `noter` renvoie `[bien placés, mal placés]`. Elle raye les pions déjà comptés,
      pour ne pas les compter deux fois. Mais elle ne trouve **jamais** de pion mal
      placé.
    depart: |
      fonction noter(Combinaison, Proposition)
        CopieS ← Combinaison ; NbrCoulPlacees ← 0
        CopieP ← Proposition ; NbrCoulBonnes ← 0
        pour i de 1 à 4
          si CopieS[i] = CopieP[i] alors
            NbrCoulPlacees ← NbrCoulPlacees + 1
          fin si
          CopieS[i] ← 'x' ; CopieP[i] ← 'y'
        fin pour
        pour i de 1 à 4
          pour j de 1 à 4
            si CopieS[i] = CopieP[j] alors
              NbrCoulBonnes ← NbrCoulBonnes + 1
              CopieS[i] ← 'x' ; CopieP[j] ← 'y'
            fin si
          fin pour
        fin pour
        renvoyer [NbrCoulPlacees, NbrCoulBonnes]
      fin fonction
    solution: |
      fonction noter(Combinaison, Proposition)
        CopieS ← Combinaison ; NbrCoulPlacees ← 0
        CopieP ← Proposition ; NbrCoulBonnes ← 0
        pour i de 1 à 4
          si CopieS[i] = CopieP[i] alors
            NbrCoulPlacees ← NbrCoulPlacees + 1
            CopieS[i] ← 'x' ; CopieP[i] ← 'y'
          fin si
        fin pour
        pour i de 1 à 4
          pour j de 1 à 4
            si CopieS[i] = CopieP[j] alors
              NbrCoulBonnes ← NbrCoulBonnes + 1
              CopieS[i] ← 'x' ; CopieP[j] ← 'y'
            fin si
          fin pour
        fin pour
        renvoyer [NbrCoulPlacees, NbrCoulBonnes]
      fin fonction
    essais:
      - noter([1, 2, 3, 4], [4, 3, 2, 1])
      - noter([1, 1, 2, 3], [3, 1, 1, 1])
      - noter([1, 2, 3, 4], [1, 1, 1, 1])
      - noter([1, 2, 2, 2], [2, 1, 1, 1])
    hasard:
      fois: 200
      preparer: |
        S ← [alea(1, 4), alea(1, 4), alea(1, 4), alea(1, 4)]
        P ← [alea(1, 4), alea(1, 4), alea(1, 4), alea(1, 4)]
      essai: noter(S, P)
    vues:
      - pions: [CopieS, CopieP]
        reperes: [i, j]
    aides:
      - Que reste-t-il dans les deux copies après la première boucle ?
      - Ne rayer deux pions que s'ils viennent d'être comptés.

  - titre: 3. Des pions en trop
    exercice: |
      Cette version-ci ne raye que les pions comptés. Mais pour un essai parfait,
      elle annonce 4 bien placés… et **16 mal placés** !
    depart: |
      fonction evaluer(Combinaison, Proposition)
        CopieS ← Combinaison ; NbrCoulPlacees ← 0
        CopieP ← Proposition ; NbrCoulBonnes ← 0
        pour i de 1 à 4
          si CopieS[i] = CopieP[i] alors
            NbrCoulPlacees ← NbrCoulPlacees + 1
            CopieS[i] ← 'x' ; CopieP[i] ← 'x'
          fin si
        fin pour
        pour i de 1 à 4
          pour j de 1 à 4
            si CopieS[i] = CopieP[j] alors
              NbrCoulBonnes ← NbrCoulBonnes + 1
              CopieS[i] ← 'x' ; CopieP[j] ← 'x'
            fin si
          fin pour
        fin pour
        renvoyer [NbrCoulPlacees, NbrCoulBonnes]
      fin fonction
    solution: |
      fonction evaluer(Combinaison, Proposition)
        CopieS ← Combinaison ; NbrCoulPlacees ← 0
        CopieP ← Proposition ; NbrCoulBonnes ← 0
        pour i de 1 à 4
          si CopieS[i] = CopieP[i] alors
            NbrCoulPlacees ← NbrCoulPlacees + 1
            CopieS[i] ← 'x' ; CopieP[i] ← 'y'
          fin si
        fin pour
        pour i de 1 à 4
          pour j de 1 à 4
            si CopieS[i] = CopieP[j] alors
              NbrCoulBonnes ← NbrCoulBonnes + 1
              CopieS[i] ← 'x' ; CopieP[j] ← 'y'
            fin si
          fin pour
        fin pour
        renvoyer [NbrCoulPlacees, NbrCoulBonnes]
      fin fonction
    essais:
      - evaluer([1, 2, 3, 4], [1, 2, 3, 4])
      - evaluer([1, 2, 3, 4], [4, 3, 2, 1])
      - evaluer([1, 1, 2, 2], [2, 2, 1, 1])
      - evaluer([2, 5, 3, 2], [3, 5, 2, 3])
    hasard:
      fois: 200
      preparer: |
        S ← [alea(1, 4), alea(1, 4), alea(1, 4), alea(1, 4)]
        P ← [alea(1, 4), alea(1, 4), alea(1, 4), alea(1, 4)]
      essai: evaluer(S, P)
    interdit: [noter]
    vues:
      - pions: [CopieS, CopieP]
        reperes: [i, j]
    aides:
      - Au second passage, que donne la comparaison de deux pions rayés ?
      - Il faut une marque pour le secret et une autre pour la proposition, aux deux passages.

  - titre: 4. La file qui n'avance pas
    algo: |
      // La file occupe les cases F[tete] à F[queue].
      fonction non_vide(tete, queue)
        renvoyer tete > queue
      fin fonction

      F ← ["Ada", "Alan", "Grace"]
      tete ← 1
      queue ← 3
      tant que non_vide(tete, queue)
        écrire "Au tour de ", F[tete]
        tete ← tete + 1
      fin tant que
      écrire "Personnes servies : ", tete - 1
    vues:
      - tableau: F
        reperes: [tete, queue]
    variables: [tete, queue]
    questions:
      - avant: tant que non_vide
        demande: Combien de personnes vont être servies ?
        reponse: tete - 1
        jusqua: fin
        explication: Le nom d'une fonction ne prouve rien. Avance, et regarde ce qu'elle renvoie.
    attendu:
      sortie: "Personnes servies : 0"

  - titre: 4. Réparer le test
    exercice: |
      La file occupe les cases `F[tete]` à `F[queue]`, toutes deux comprises.
      `non_vide` doit renvoyer `vrai` quand il y reste **au moins un** élément.
    depart: |
      fonction non_vide(tete, queue)
        renvoyer tete > queue
      fin fonction
    solution: |
      fonction non_vide(tete, queue)
        renvoyer tete ≤ queue
      fin fonction
    essais:
      - non_vide(1, 3)
      - non_vide(1, 0)
      - non_vide(3, 3)
      - non_vide(4, 3)
    hasard:
      fois: 50
      preparer: tete ← alea(1, 9) ; queue ← tete + alea(-1, 3)
      essai: non_vide(tete, queue)
    aides:
      - Le test est écrit à l'envers. Il dit si la file est vide.
      - Quand `tete = queue`, combien d'éléments reste-t-il ?

  - cache: oui
    code: |
      fonction totaux_des_colonnes(Connec)
        Totaux ← tableau(longueur(Connec), 0)
        pour chaque Ligne dans Connec
          pour y de 1 à longueur(Ligne)
            Totaux[y] ← Totaux[y] + Ligne[y]
          fin pour
        fin pour
        renvoyer Totaux
      fin fonction

      fonction indices_des_zeros(T)
        Zeros ← []
        pour x de 1 à longueur(T)
          si T[x] = 0 alors
            ajouter(Zeros, x)
          fin si
        fin pour
        renvoyer Zeros
      fin fonction

  - titre: 5. Demoucron tourne en rond
    exercice: |
      `niveaux` renvoie le nombre de niveaux d'un graphe orienté. Sur un graphe qui
      a un **circuit**, elle ne s'arrête jamais. Elle doit alors renvoyer **-1**.
    depart: |
      fonction niveaux(Connec)
        n ← longueur(Connec)
        LigneT ← totaux_des_colonnes(Connec)
        NbNiv ← 0
        NbSrestant ← n
        tant que NbSrestant > 0
          Niveau ← indices_des_zeros(LigneT)
          pour chaque x dans Niveau
            LigneT[x] ← -1
            pour y de 1 à n
              LigneT[y] ← LigneT[y] - Connec[x, y]
            fin pour
          fin pour
          NbSrestant ← NbSrestant - longueur(Niveau)
          NbNiv ← NbNiv + 1
        fin tant que
        renvoyer NbNiv
      fin fonction
    solution: |
      fonction niveaux(Connec)
        n ← longueur(Connec)
        LigneT ← totaux_des_colonnes(Connec)
        NbNiv ← 0
        NbSrestant ← n
        tant que NbSrestant > 0
          Niveau ← indices_des_zeros(LigneT)
          si est_vide(Niveau) alors
            renvoyer -1
          fin si
          pour chaque x dans Niveau
            LigneT[x] ← -1
            pour y de 1 à n
              LigneT[y] ← LigneT[y] - Connec[x, y]
            fin pour
          fin pour
          NbSrestant ← NbSrestant - longueur(Niveau)
          NbNiv ← NbNiv + 1
        fin tant que
        renvoyer NbNiv
      fin fonction
    essais:
      - niveaux([[0, 1, 1], [0, 0, 1], [0, 0, 0]])
      - niveaux([[0, 1, 0], [0, 0, 1], [0, 1, 0]])
      - niveaux([[0, 1, 0], [0, 0, 1], [1, 0, 0]])
      - niveaux([[0, 0], [0, 0]])
    hasard:
      fois: 200
      preparer: |
        M ← matrice(5, 5, 0)
        répéter alea(2, 7) fois
          x ← alea(1, 5)
          M[x, (x + alea(0, 3)) mod 5 + 1] ← 1
        fin répéter
      essai: niveaux(M)
    vues:
      - graphe: Connec
        etiquettes: LigneT
    arguments: modifiables
    aides:
      - Sur un circuit, chaque sommet attend le précédent. Son total peut-il tomber à 0 ?
      - Que contient `Niveau` quand `NbSrestant` ne diminue plus ?
      - Juste après le calcul de `Niveau`, tester `est_vide(Niveau)`.

  - titre: 6. Un sommet pour un autre
    algo: |
      // Le numéro d'un sommet, ou 0 s'il est inconnu
      fonction numero(nom, Noms)
        pour i de 1 à longueur(Noms)
          si pos(nom, Noms[i]) > 0 alors
            renvoyer i
          fin si
        fin pour
        renvoyer 0
      fin fonction

      Noms ← ["C", "AB", "A", "B"]
      x ← numero("A", Noms)
      écrire "A porte le numéro ", x
    vues:
      - tableau: Noms
        reperes: [i]
    variables: [nom, i, x]
    notes:
      - ligne: si pos(nom, Noms[i])
        texte: pos donne la position d'un morceau dans un texte, ou 0 s'il n'y est pas.
    questions:
      - avant: x ← numero("A", Noms)
        demande: Que va valoir x ?
        explication: Avec des noms d'une seule lettre, personne n'avait rien remarqué.
    attendu:
      x: 2

  - titre: 6. Réparer la recherche
    exercice: |
      `numero` doit renvoyer l'indice du sommet qui porte **exactement** ce nom, ou
      0 s'il n'y en a pas.
    depart: |
      fonction numero(nom, Noms)
        pour i de 1 à longueur(Noms)
          si pos(nom, Noms[i]) > 0 alors
            renvoyer i
          fin si
        fin pour
        renvoyer 0
      fin fonction
    solution: |
      fonction numero(nom, Noms)
        pour i de 1 à longueur(Noms)
          si Noms[i] = nom alors
            renvoyer i
          fin si
        fin pour
        renvoyer 0
      fin fonction
    essais:
      - numero("B", ["A", "B", "C"])
      - numero("A", ["AB", "A"])
      - numero("A", ["A", "AB"])
      - numero("AB", ["A", "B", "AB"])
      - numero("S1", ["S10", "S11"])
    hasard:
      fois: 50
      preparer: |
        Noms ← ["S" + alea(10, 19), "S" + alea(20, 29), "S" + alea(30, 39), "S"]
        Noms[alea(1, 4)] ← "S1"
        nom ← "S" + alea(1, 3)
      essai: numero(nom, Noms)
    vues:
      - tableau: Noms
        reperes: [i]
    arguments: modifiables
    aides:
      - Que vaut `pos("A", "AB")` ?
      - Être contenu dans un nom, ce n'est pas lui être égal.

  - titre: 7. Le sommet oublié
    exercice: |
      Chaque ligne du fichier est une arête `x y`, et le nombre de sommets est le
      plus grand numéro. Cette fonction a toujours marché… jusqu'au fichier
      `melange.grf`, dont les lignes sont `1 2`, `5 3` et `2 4`.
    depart: |
      fonction nombre_de_sommets(nom)
        ouvrir nom comme f
        n ← 0
        tant que non fin de fichier(f)
          lire x, y sur f
          si y > n alors
            n ← y
          fin si
        fin tant que
        fermer f
        renvoyer n
      fin fonction
    solution: |
      fonction nombre_de_sommets(nom)
        ouvrir nom comme f
        n ← 0
        tant que non fin de fichier(f)
          lire x, y sur f
          n ← max(n, x, y)
        fin tant que
        fermer f
        renvoyer n
      fin fonction
    essais:
      - nombre_de_sommets("BIGCROIS.GRF")
      - nombre_de_sommets("croissant.grf")
      - nombre_de_sommets("melange.grf")
      - nombre_de_sommets("descente.grf")
      - nombre_de_sommets("piege.grf")
    aides:
      - Dans quelle colonne se trouve le 5 ?
      - Ne regarder que `y` suppose que x < y sur chaque ligne. Comparer aussi `x` à `n`.

  - question: Un algorithme donne le bon résultat sur **dix exemples**. Que peut-on en conclure ?
    choix:
      - qu'il est juste
      - qu'il est juste sur ces dix exemples
      - qu'il s'arrête toujours
    reponse: qu'il est juste sur ces dix exemples
    explication: Un essai peut révéler un bogue. Il ne prouve jamais qu'il n'y en a pas.

  - titre: À retenir
    texte: |
      Pour débusquer un bogue, choisis des données **qui dérangent** :

      - les **limites** : le premier, le dernier, un seul élément, aucun ;
      - les **répétitions** : deux pions de même couleur, deux noms qui se
        ressemblent ;
      - ce que l'auteur a **supposé sans le dire** : pas de circuit, x < y ;
      - pour le hasard, **des milliers** de tirages et un histogramme.

      Une fois le bogue réparé, garde l'essai qui l'a révélé.
