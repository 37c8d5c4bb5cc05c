titre: La fonction ordinale
resume: Des niveaux à partir des prédécesseurs, et la recherche d'un circuit.
theme: Niveaux et stratégies
niveau: Terminale
duree: 55 min
objectif: Ranger un graphe orienté par niveaux, vérifier un rangement, et trouver le circuit qui l'empêche.
fichiers:
  fgraph: Grundys.Arc
cellules:
  - titre: Les chaussettes avant les chaussures
    texte: |
      Pour s'habiller, il y a un ordre à respecter. Notons x → y pour « x passe avant y » :
      x est un **prédécesseur** de y, et `Pred[y]` est la liste de ces prédécesseurs.

      Au **niveau 0**, on met les sommets sans prédécesseur. Au niveau suivant, ceux dont
      **tous** les prédécesseurs sont déjà classés. Et ainsi de suite.

      La fonction qui donne son niveau à chaque sommet s'appelle la **fonction ordinale** du
      graphe.

  - code: {fichier: graphes.algo}
    cache: oui

  - code: |
      fonction tous_classés(L)
        pour chaque x dans L
          si Niveau[x] = -1 alors renvoyer faux
        fin pour
        renvoyer vrai
      fin fonction

      Lignes ← lire_paires("fgraph")
      numéroter_dans_l_ordre(Lignes)
      relier(Lignes, vrai)
      Connec ← matrice_du_graphe(vrai)
      présenter("arc")
    cache: oui

  - titre: Quel niveau ?
    question: Un sommet a trois prédécesseurs, de niveaux 0, 1 et 3. Quel est son niveau ?
    reponse: 4
    explication: Il doit attendre le dernier d'entre eux. Son niveau est la longueur du **plus long** chemin qui mène à lui.

  - titre: Niveau par niveau
    algo: |
      Niveau ← tableau(NbSommets, -1)
      NbNiv ← 0
      NbSrestant ← NbSommets
      répéter
        Couche ← []
        pour x de 1 à NbSommets
          si Niveau[x] = -1 et tous_classés(Pred[x]) alors
            ajouter(Couche, x)
          fin si
        fin pour
        pour chaque x dans Couche
          Niveau[x] ← NbNiv
        fin pour
        NbSrestant ← NbSrestant - longueur(Couche)
        si non est_vide(Couche) alors NbNiv ← NbNiv + 1
      jusqu'à NbSrestant = 0 ou est_vide(Couche)
      écrire_les_niveaux()
    vues:
      - graphe: Connec
        noms: Noms
        etiquettes: Niveau
        courant: x
        marques: Couche
    variables: [NbNiv, NbSrestant]
    arrets: [jusqu'à NbSrestant]
    notes:
      - ligne: Niveau ← tableau
        texte: Le niveau -1 veut dire « pas encore classé ». [[continuer]] avance d'un niveau.
      - ligne: écrire_les_niveaux
        texte: "Les niveaux, à partir de 0 : {niveaux_en_bref()}."
      - ligne: Niveau[x] ← NbNiv
        texte: Le sommet {Noms[x]} est classé au niveau {NbNiv}.
      - ligne: si Niveau[x] = -1
        texte: "Les prédécesseurs de {Noms[x]} : {noms_de(Pred[x])}."
      - ligne: ajouter(Couche, x)
        texte: Le sommet {Noms[x]} n'attend plus personne. Il sera classé à la fin de ce tour.
    questions:
      - avant: Couche ← []
        si: NbNiv ≤ 1
        passage: tous
        demande: Quels sommets forment le niveau {NbNiv} ?
        reponse: Couche
        jusqua: pour chaque x dans Couche
        noms: Noms
        ordre: libre
        explication: Aucune flèche ne leur arrive d'un sommet encore à -1.
    attendu:
      sortie: |
        Niveau 0 : E H
        Niveau 1 : B I J
        Niveau 2 : A G N
        Niveau 3 : F
        Niveau 4 : D K L M
        Niveau 5 : C

  - titre: Vérifier sans refaire
    texte: |
      Un camarade te propose son propre tableau de niveaux, `Copie`. Pour le corriger, inutile
      de tout recalculer. Il suffit de vérifier, pour chaque sommet, que son niveau vaut :

      - 0, s'il n'a pas de prédécesseur ;
      - sinon, 1 de plus que le plus haut niveau de ses prédécesseurs.

      Sa copie contient une erreur. Cherchons-la.

  - code: |
      // Les niveaux trouvés, dont un est abaissé : de préférence
      // celui d'un sommet sans successeur.
      fonction copie_fautive()
        T ← []
        choisi ← NbSommets
        pour x de 1 à NbSommets
          ajouter(T, max(0, Niveau[x]))
          si est_vide(Succ[x]) et Niveau[x] > 0 alors choisi ← x
        fin pour
        T[choisi] ← abs(T[choisi] - 1)
        renvoyer T
      fin fonction

      procédure conclure(titre, x)
        si x = 0 alors
          écrire titre, " : c'est la fonction ordinale."
        sinon
          écrire titre, " : erreur au sommet ", Noms[x], "."
        fin si
      fin procédure

      Copie ← copie_fautive()
      x ← 1
    cache: oui

  - titre: Corriger une copie
    algo: |
      fonction première_erreur(T)
        pour x de 1 à NbSommets
          voulu ← 0
          pour chaque p dans Pred[x]
            voulu ← max(voulu, T[p] + 1)
          fin pour
          si T[x] ≠ voulu alors
            renvoyer x
          fin si
        fin pour
        renvoyer 0
      fin fonction

      fautif ← première_erreur(Copie)
      conclure("La copie", fautif)
    vues:
      - graphe: Connec
        noms: Noms
        etiquettes: Copie
        courant: x
        marques: Pred[x]
    variables: [voulu, fautif]
    arrets: ["si T[x] ≠ voulu"]
    notes:
      - ligne: voulu ← max
        texte: Le prédécesseur {Noms[p]} est au niveau {T[p]}, donc {Noms[x]} est au moins au niveau {T[p] + 1}.
      - ligne: si T[x] ≠ voulu
        texte: D'après ses prédécesseurs, {Noms[x]} doit être au niveau {voulu}. La copie dit {T[x]}.
    questions:
      - avant: voulu ← 0
        si: x = 1 ou T[x] ≠ Niveau[x]
        passage: tous
        demande: "Prédécesseurs de {Noms[x]} : {noms_de(Pred[x])}. D'après eux, quel niveau doit-il avoir ?"
        reponse: voulu
        jusqua: si T[x] ≠ voulu
        explication: C'est 1 de plus que son plus haut prédécesseur, ou 0 s'il n'en a pas. La copie dit {T[x]}.
    attendu:
      sortie: "La copie : erreur au sommet L."
      première_erreur(Niveau): 0

  - code: |
      fonction prédécesseur_non_classé(x)
        pour chaque p dans Pred[x]
          si Niveau[p] = -1 alors renvoyer p
        fin pour
      fin fonction

      procédure écrire_le_circuit(x)
        L ← [x]
        répéter
          ajouter(L, Avant[L[longueur(L)]])
        jusqu'à L[longueur(L)] = x
        Sens ← []
        tant que non est_vide(L)
          ajouter(Sens, depiler(L))
        fin tant que
        écrire Contexte, ", un circuit : ", joindre(nommer(Sens), " → ")
      fin procédure

      Contexte ← "Dans ce graphe"
      si NbSrestant = 0 alors
        Contexte ← "Avec l'arc " + fermer_un_circuit() + " en plus"
        Connec ← matrice_du_graphe(vrai)
        calculer_les_niveaux()
      fin si
      x ← sommets_valant(Niveau, -1)[1]
    cache: oui
    attendu:
      NbSrestant: 9
      niveaux_en_bref(): E H / B J / G

  - titre: Quand tout se bloque
    question: |
      {Contexte}, le classement se bloque : {NbSrestant} sommets restent sans niveau. Chacun
      d'eux a donc un prédécesseur sans niveau.

      On part de l'un d'eux, et on recule sans cesse vers un tel prédécesseur. Que finit-il
      par arriver ?
    choix:
      - On atteint un sommet de niveau 0.
      - On repasse par un sommet déjà vu.
      - On visite tous les sommets sans niveau.
    reponse: On repasse par un sommet déjà vu.
    explication: On peut toujours reculer, mais le nombre de sommets est fini. On tient alors un **circuit**.

  - titre: Trouver le circuit
    algo: |
      Avant ← tableau(NbSommets, 0)
      Suivis ← []
      tant que Avant[x] = 0
        Avant[x] ← prédécesseur_non_classé(x)
        ajouter(Suivis, [Avant[x], x])
        x ← Avant[x]
      fin tant que
      écrire_le_circuit(x)
    vues:
      - graphe: Connec
        noms: Noms
        etiquettes: Niveau
        courant: x
        aretes: Suivis
    variables: ["Noms[x]"]
    arrets: [tant que Avant]
    notes:
      - ligne: Avant[x] ← prédécesseur
        texte: Le sommet {Noms[x]} attend {Noms[Avant[x]]}, qui n'est pas classé non plus.
    questions:
      - avant: tant que Avant
        demande: On recule depuis {Noms[x]}, par les sommets à -1. Lequel rencontrera-t-on deux fois ?
        reponse: x
        jusqua: fin
        noms: Noms
        explication: Le sommet de départ n'est pas forcément sur le circuit. Il peut être bloqué derrière lui.
    attendu:
      sortie: "Avec l'arc F → I en plus, un circuit : I → N → F → I"

  - titre: Le niveau d'un sommet
    exercice: |
      La fonction récursive `niveau_de(P, x)` doit renvoyer le niveau de x. `P[x]` est la
      liste de ses prédécesseurs, dans un graphe sans circuit. Répare-la.
    depart: |
      fonction niveau_de(P, x)
        si est_vide(P[x]) alors
          renvoyer 0
        fin si
        renvoyer 1 + niveau_de(P, P[x, 1])
      fin fonction
    solution: |
      fonction niveau_de(P, x)
        n ← 0
        pour chaque y dans P[x]
          n ← max(n, 1 + niveau_de(P, y))
        fin pour
        renvoyer n
      fin fonction
    essais:
      - niveau_de([[], [1], [1, 2]], 1)
      - niveau_de([[], [1], [1, 2]], 3)
      - niveau_de([[2, 3], [3], []], 1)
      - niveau_de([[], [], [1, 2]], 3)
    hasard:
      fois: 100
      preparer: P ← arcs_au_hasard(7, 0)
      essai: niveau_de(P, 4)
    arguments: modifiables
    aides:
      - La version de départ ne regarde que le premier prédécesseur.
      - Calculer le niveau de chaque prédécesseur, garder le plus grand, et ajouter 1.

  - titre: Un planning valable
    exercice: |
      Un planning donne un jour `J[x]` à chaque tâche. Il est valable si chaque tâche a lieu
      **strictement après** tous ses prédécesseurs `P[x]`, même s'il laisse des jours vides.

      Écris `est_valable(P, J)`.
    depart: |
      fonction est_valable(P, J)
        // À compléter
        renvoyer vrai
      fin fonction
    solution: |
      fonction est_valable(P, J)
        pour x de 1 à longueur(P)
          pour chaque y dans P[x]
            si J[y] ≥ J[x] alors
              renvoyer faux
            fin si
          fin pour
        fin pour
        renvoyer vrai
      fin fonction
    essais:
      - est_valable([[], [1], [1, 2]], [0, 1, 2])
      - est_valable([[], [1], [1, 2]], [0, 1, 1])
      - est_valable([[], [1], [1, 2]], [2, 5, 9])
      - est_valable([[2], [], []], [0, 1, 2])
    hasard:
      fois: 200
      preparer: |
        P ← arcs_au_hasard(4, 0)
        J ← [alea(0, 3), alea(0, 3), alea(0, 3), alea(0, 3)]
      essai: est_valable(P, J)
    arguments: modifiables
    aides:
      - Examiner chaque tâche x, puis chaque y de P[x].
      - Un seul y pour lequel J[y] ≥ J[x] suffit à renvoyer faux.

  - titre: À retenir
    texte: |
      - Le niveau d'un sommet vaut 0 s'il n'a pas de prédécesseur, et sinon 1 de plus que le
        plus haut niveau de ses prédécesseurs.
      - Un graphe a une fonction ordinale si, et seulement si, il est **sans circuit**.
      - Quand le classement se bloque, reculer parmi les sommets restants mène à un circuit.

      La leçon `demoucron` trouve les mêmes niveaux par de simples soustractions.
