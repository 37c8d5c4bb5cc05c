titre: Parcourir un graphe
resume: En profondeur, puis en largeur, en numérotant les visites.
theme: Graphes
niveau: Terminale
duree: 55 min
objectif: Prévoir l'ordre d'un parcours en profondeur ou en largeur, et s'en servir pour calculer des distances.
fichiers:
  fgraph: BIGCROIS.GRF
cellules:
  - titre: Tout visiter, une seule fois
    texte: |
      Tu explores un labyrinthe : des salles, les **sommets**, reliées par des couloirs, les
      **arêtes**. Comment visiter toutes les salles sans tourner en rond ?

      Il faut une craie. Le compteur `cv` compte les visites, et `numord[x]` reçoit le rang
      du sommet x. Un sommet déjà numéroté n'est jamais revisité.

      Première méthode, le parcours **en profondeur** : avancer tant que c'est possible, et
      ne revenir sur ses pas que dans une impasse. Entre plusieurs voisins, on prend le
      premier dans l'ordre des noms.

      La matrice `C` décrit le graphe : `C[x, y]` vaut 1 si une arête relie x et y. Sur le
      dessin, chaque sommet visité porte son rang.

  - code: {fichier: graphes.algo}
    cache: oui

  - code: |
      Lignes ← lire_paires("fgraph")
      numéroter_dans_l_ordre(Lignes)
      nommer_par_des_lettres()
      relier(Lignes, faux)
      C ← matrice_du_graphe(faux)
      Voisins ← Succ
      présenter("arête")
    cache: oui
    attendu:
      NbSommets: 13
      NbAretes: 17

  - titre: En profondeur
    algo: |
      procédure visiter(x)
        globales cv
        cv ← cv + 1
        numord[x] ← cv
        ajouter(Ordre, x)
        pour y de 1 à NbSommets
          si C[x, y] = 1 et numord[y] = 0 alors
            visiter(y)
          fin si
        fin pour
      fin procédure

      numord ← tableau(NbSommets, 0)
      cv ← 0
      Ordre ← []
      pour s de 1 à NbSommets
        si numord[s] = 0 alors
          visiter(s)
        fin si
      fin pour
      écrire "En profondeur : ", noms_de(Ordre)
    vues:
      - graphe: C
        noms: Noms
        positions: places_des_sommets()
        etiquettes: numord
        courant: x
        voisin: y
        sommets: [s, Ordre]
        legende:
          C: Graphe C
          x: sommet visité
          numord: rang
          y: vers le voisin y
    variables: [cv, x, y]
    arrets: ["ajouter(Ordre, x)"]
    notes:
      - ligne: numord ← tableau
        texte: Le rang 0 veut dire « pas encore visité ». [[continuer]] va de visite en visite.
      - ligne: numord[x] ← cv
        texte: Le sommet {Noms[x]} reçoit le rang {cv}.
      - ligne: visiter(y)
        texte: On part vers {Noms[y]}. Les autres voisins de {Noms[x]} attendront le retour.
      - ligne: visiter(s)
        texte: Le sommet {Noms[s]} n'a pas été atteint. Un parcours commence ici.
    questions:
      - avant: ajouter(Ordre, x)
        si: cv < NbSommets et cv dans [2, 3, 7]
        passage: tous
        demande: On vient de numéroter {Noms[x]}. Quel sommet recevra le rang {cv + 1} ?
        reponse: x
        jusqua: numord[x] ← cv
        noms: Noms
        explication: On prend le premier voisin non visité. S'il n'y en a pas, on recule jusqu'à un sommet qui en a un.
    attendu:
      sortie: "En profondeur : A B C G E D F H I J K L M"
      cv: 13

  - titre: Pourquoi repartir ?
    question: |
      La boucle principale essaie `visiter(s)` à partir de **chaque** sommet non visité.
      Quand un seul appel, `visiter(1)`, ne suffirait-il pas ?
    choix:
      - Quand le graphe contient un cycle.
      - Quand le graphe est en plusieurs morceaux.
      - Quand le sommet 1 n'a qu'un voisin.
    reponse: Quand le graphe est en plusieurs morceaux.
    explication: Un appel visite tout ce qu'on peut atteindre depuis son point de départ, et rien d'autre.

  - titre: De proche en proche
    texte: |
      Seconde méthode, le parcours **en largeur** : visiter d'abord tous les voisins du
      départ, puis les voisins de ces voisins, comme une onde qui s'élargit.

      Les sommets découverts patientent dans une **file**, `Attente` : le premier arrivé est
      le premier visité. Un sommet a maintenant trois états :

      - `numord[x] = -1` : pas encore découvert ;
      - `numord[x] = 0` : dans la file ;
      - `numord[x] > 0` : visité, avec ce rang.

      Plutôt que de balayer une ligne de la matrice, on lit la liste `Voisins[x]`.

  - code: |
      numord ← tableau(NbSommets, -1)
      cv ← 0
      Attente ← []
    cache: oui

  - titre: En largeur
    algo: |
      procédure explorer(départ)
        globales cv
        enfiler(Attente, départ)
        numord[départ] ← 0
        tant que non est_vide(Attente)
          x ← defiler(Attente)
          cv ← cv + 1
          numord[x] ← cv
          ajouter(Ordre, x)
          pour chaque y dans Voisins[x]
            si numord[y] = -1 alors
              enfiler(Attente, y)
              numord[y] ← 0
            fin si
          fin pour
        fin tant que
      fin procédure

      numord ← tableau(NbSommets, -1)
      cv ← 0
      Ordre ← []
      pour s de 1 à NbSommets
        si numord[s] = -1 alors
          explorer(s)
        fin si
      fin pour
      écrire "En largeur : ", noms_de(Ordre)
    vues:
      - graphe: C
        noms: Noms
        positions: places_des_sommets()
        etiquettes: numord
        courant: x
        voisin: y
        marques: Attente
        sommets: [s, départ, Attente, Ordre, "Voisins[x]"]
        legende:
          C: Graphe
          x: sommet visité
          numord: rang
          Attente: dans la file
          y: vers y
      - file: Attente
        noms: Noms
    variables: [cv, x, y]
    arrets: ["ajouter(Ordre, x)"]
    notes:
      - ligne: x ← defiler
        texte: Le sommet {Noms[x]} attendait depuis le plus longtemps. C'est son tour.
      - ligne: numord[x] ← cv
        texte: Le sommet {Noms[x]} reçoit le rang {cv}.
      - ligne: enfiler(Attente, y)
        texte: On découvre {Noms[y]}, qui prend place au bout de la file.
      - ligne: numord[y] ← 0
        texte: Ainsi marqué, {Noms[y]} n'entrera pas une seconde fois dans la file.
    questions:
      - avant: ajouter(Ordre, x)
        si: cv = 1 ou cv = 4
        passage: tous
        demande: Une fois les voisins de {Noms[x]} examinés, que contiendra la file, dans l'ordre ?
        reponse: Attente
        jusqua: tant que non est_vide
        noms: Noms
        explication: Les voisins encore à -1 se placent derrière les sommets qui attendaient déjà.
    attendu:
      sortie: "En largeur : A B C F G D E H J L I K M"
      cv: 13

  - titre: Le moins d'arêtes possible
    question: |
      Tu cherches la sortie la plus proche de l'entrée, en nombre de couloirs. Quel parcours
      la rencontre à coup sûr avant les autres sorties ?
    choix: [Le parcours en profondeur, Le parcours en largeur, Les deux]
    reponse: Le parcours en largeur
    explication: Il visite tous les sommets à une arête du départ, puis tous ceux à deux arêtes, et ainsi de suite.

  - titre: Un parcours qui tourne en rond
    exercice: |
      `marquer(V, x, Vu)` doit mettre à `vrai` la case de `Vu` de chaque sommet qu'on peut
      atteindre depuis x, x compris. `V[x]` est la liste des voisins de x.

      Cette version ne s'arrête pas. Répare-la.
    depart: |
      procédure marquer(V, x, Vu)
        pour chaque y dans V[x]
          si non Vu[y] alors
            marquer(V, y, Vu)
          fin si
        fin pour
        Vu[x] ← vrai
      fin procédure
    solution: |
      procédure marquer(V, x, Vu)
        Vu[x] ← vrai
        pour chaque y dans V[x]
          si non Vu[y] alors
            marquer(V, y, Vu)
          fin si
        fin pour
      fin procédure
    essais:
      - preparer: Vu ← tableau(4, faux)
        essai: marquer([[2], [1, 3], [2], []], 1, Vu)
      - preparer: Vu ← tableau(3, faux)
        essai: marquer([[2], [1], []], 3, Vu)
    hasard:
      fois: 50
      preparer: |
        V ← voisins_au_hasard(6)
        Vu ← tableau(6, faux)
      essai: marquer(V, 2, Vu)
    aides:
      - Suivre le premier essai pas à pas. Entre quels sommets fait-on des allers-retours ?
      - Marquer un sommet dès qu'on y entre, avant de regarder ses voisins.

  - titre: Les distances
    exercice: |
      Écris `distances(V, départ)`. Elle renvoie un tableau `D`, où `D[x]` est le plus petit
      nombre d'arêtes pour aller de `départ` à x, ou -1 si c'est impossible.

      `V[x]` est la liste des voisins de x.
    depart: |
      fonction distances(V, départ)
        D ← tableau(longueur(V), -1)
        D[départ] ← 0
        F ← [départ]
        // À compléter : vider la file F
        renvoyer D
      fin fonction
    solution: |
      fonction distances(V, départ)
        D ← tableau(longueur(V), -1)
        D[départ] ← 0
        F ← [départ]
        tant que non est_vide(F)
          x ← defiler(F)
          pour chaque y dans V[x]
            si D[y] = -1 alors
              D[y] ← D[x] + 1
              enfiler(F, y)
            fin si
          fin pour
        fin tant que
        renvoyer D
      fin fonction
    essais:
      - distances([[2], [1, 3], [2]], 1)
      - distances([[2, 3], [1, 3], [1, 2], []], 2)
      - distances([[2, 5], [1, 3], [2, 4], [3, 5], [1, 4]], 1)
    hasard:
      fois: 100
      preparer: V ← voisins_au_hasard(7)
      essai: distances(V, 3)
    arguments: modifiables
    aides:
      - Reprendre la boucle du parcours en largeur, avec defiler(F) et enfiler(F, y).
      - Un sommet y n'est pas encore découvert tant que D[y] vaut -1.
      - Quand x découvre y, y est à une arête de plus que x.

  - titre: À retenir
    texte: |
      - Un parcours **marque** les sommets, pour ne visiter chacun qu'une fois.
      - **En profondeur**, on repart du dernier sommet découvert : c'est une pile, ici celle
        des appels récursifs.
      - **En largeur**, on repart du plus ancien : c'est une file. Les sommets sont visités
        par distance croissante.

      Pour essayer un autre graphe, écris une arête par ligne dans un fichier, puis,
      dans un terminal, lance `pasapas parcours --fichier mon-graphe.txt`.
