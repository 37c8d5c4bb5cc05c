titre: Les composantes connexes
resume: Compter les morceaux d'un graphe, et trouver ses points faibles.
theme: Graphes
niveau: Terminale
duree: 45 min
objectif: Se servir d'un parcours pour découper un graphe en composantes connexes.
fichiers:
  fgraph: BIGCROIS.GRF
cellules:
  - titre: Le réseau tient-il ?
    texte: |
      Des ordinateurs sont reliés par des câbles. Chacun peut-il joindre tous les autres ?
      Et si un câble casse ?

      La **composante connexe** d'un sommet réunit tous ceux qu'on peut atteindre à partir
      de lui. Un graphe d'un seul morceau est dit **connexe**.

      Pour trouver les morceaux, on verse de la peinture sur un sommet : elle se répand le
      long des arêtes. S'il reste un sommet sans couleur, on ouvre un autre pot.

      `Comp[x]` est le numéro de la composante de x, ou 0 s'il n'est pas encore peint.

  - code: {fichier: graphes.algo}
    cache: oui

  - code: |
      procédure écrire_les_composantes()
        écrire accorder(NbComp, "composante")
        Membres ← tableau(NbComp, [])
        pour x de 1 à NbSommets
          ajouter(Membres[Comp[x]], x)
        fin pour
        pour k de 1 à NbComp
          écrire "  n° ", k, " : ", noms_de(Membres[k])
        fin pour
      fin procédure

      Lignes ← lire_paires("fgraph")
      numéroter_dans_l_ordre(Lignes)
      nommer_par_des_lettres()
      relier(Lignes, faux)
      C ← matrice_du_graphe(faux)
      Voisins ← Succ
      présenter("arête")
    cache: oui

  - titre: Compter les morceaux
    question: |
      Un graphe a six sommets, de 1 à 6, et trois arêtes : 1-2, 2-3 et 4-5. Dessine-le.
      Combien a-t-il de composantes connexes ?
    reponse: 3
    explication: Il y a {1, 2, 3}, puis {4, 5}, et enfin {6}. Un sommet isolé est une composante à lui seul.

  - titre: Peindre le graphe
    algo: |
      procédure peindre(départ)
        Comp[départ] ← NbComp
        Pile ← [départ]
        tant que non est_vide(Pile)
          x ← depiler(Pile)
          pour chaque y dans Voisins[x]
            si Comp[y] = 0 alors
              Comp[y] ← NbComp
              empiler(Pile, y)
            fin si
          fin pour
        fin tant que
      fin procédure

      Comp ← tableau(NbSommets, 0)
      NbComp ← 0
      pour s de 1 à NbSommets
        si Comp[s] = 0 alors
          NbComp ← NbComp + 1
          peindre(s)
        fin si
      fin pour
      écrire_les_composantes()
    vues:
      - graphe: C
        noms: Noms
        positions: places_des_sommets()
        etiquettes: Comp
        courant: x
        marques: Pile
      - pile: Pile
        noms: Noms
    variables: [NbComp, s]
    arrets: [tant que non est_vide]
    notes:
      - ligne: NbComp ← NbComp + 1
        texte: Le sommet {Noms[s]} n'est pas peint. On ouvre le pot n° {NbComp}.
      - ligne: Comp[y] ← NbComp
        texte: La peinture passe de {Noms[x]} à {Noms[y]}.
      - ligne: empiler(Pile, y)
        texte: La pile retient les sommets peints dont il reste à voir les voisins.
    questions:
      - avant: pour s de 1
        demande: Combien de fois la procédure peindre sera-t-elle appelée ?
        reponse: NbComp
        jusqua: fin
        explication: Une fois par composante. Un seul appel peint tout ce qui est relié à son départ.
      - avant: x ← depiler(Pile)
        passage: 2
        demande: On a empilé {noms_de(Pile)}, dans cet ordre. Quel sommet va sortir de la pile ?
        noms: Noms
        explication: C'est le dernier entré. Avec une file, l'ordre changerait, mais pas les composantes.
    attendu:
      sortie: |
        1 composante
          n° 1 : A B C D E F G H I J K L M

  - code: |
      // Retire l'arête 7-8 si elle existe, sinon la première.
      fonction couper_une_arête()
        globales Aretes
        coupée ← Aretes[1]
        si [7, 8] dans Aretes alors coupée ← [7, 8]
        Autres ← []
        pour chaque lien dans Aretes
          si lien ≠ coupée alors ajouter(Autres, lien)
        fin pour
        Aretes ← Autres
        dresser_les_listes(faux)
        renvoyer joindre(nommer(coupée), "-")
      fin fonction

      Coupee ← couper_une_arête()
      C ← matrice_du_graphe(faux)
      Voisins ← Succ
      Comp ← tableau(NbSommets, 0)
      NbComp ← 0
    cache: oui

  - titre: Un câble casse
    question: |
      Nous allons retirer l'arête {Coupee}. De façon générale, quand on retire **une** arête,
      que devient le nombre de composantes ?
    choix:
      - Il augmente toujours de 1.
      - Il ne change pas, ou il augmente de 1.
      - Il peut augmenter de 2 ou plus.
    reponse: Il ne change pas, ou il augmente de 1.
    explication: |
      Si l'arête est sur un cycle, on fait le tour par l'autre côté. Sinon, ses deux
      extrémités sont séparées : cette arête était un **pont**.

  - titre: Après la panne
    algo: |
      pour s de 1 à NbSommets
        si Comp[s] = 0 alors
          NbComp ← NbComp + 1
          peindre(s)
        fin si
      fin pour
      mécrire "Sans l'arête ", Coupee, " : "
      écrire_les_composantes()
    vues:
      - graphe: C
        noms: Noms
        positions: places_des_sommets()
        etiquettes: Comp
        courant: s
    variables: [NbComp, s]
    arrets: [NbComp ← NbComp + 1]
    notes:
      - ligne: NbComp ← NbComp + 1
        texte: Le sommet {Noms[s]} n'est pas peint. On ouvre le pot n° {NbComp}.
    questions:
      - avant: peindre(s)
        demande: On verse la peinture sur {Noms[s]}. Quels sommets n'atteindra-t-elle pas ?
        reponse: sommets_valant(Comp, 0)
        jusqua: pour s de 1
        noms: Noms
        ordre: libre
        explication: Aucun chemin ne les relie à {Noms[s]}. Il leur faudra un autre pot.
    attendu:
      sortie: |
        Sans l'arête G-H : 2 composantes
          n° 1 : A B C D E F G J K L M
          n° 2 : H I

  - titre: La taille d'une composante
    exercice: |
      Complète `nb_atteints(V, départ)`. Elle renvoie le nombre de sommets de la composante
      de `départ`, lui compris. `V[x]` est la liste des voisins de x.
    depart: |
      fonction nb_atteints(V, départ)
        Vus ← [départ]
        Pile ← [départ]
        tant que non est_vide(Pile)
          x ← depiler(Pile)
          // À compléter : les voisins de x
        fin tant que
        renvoyer longueur(Vus)
      fin fonction
    solution: |
      fonction nb_atteints(V, départ)
        Vus ← [départ]
        Pile ← [départ]
        tant que non est_vide(Pile)
          x ← depiler(Pile)
          pour chaque y dans V[x]
            si non (y dans Vus) alors
              ajouter(Vus, y)
              empiler(Pile, y)
            fin si
          fin pour
        fin tant que
        renvoyer longueur(Vus)
      fin fonction
    essais:
      - nb_atteints([[2], [1, 3], [2], []], 1)
      - nb_atteints([[2], [1, 3], [2], []], 4)
      - nb_atteints([[2, 3], [1, 3], [1, 2]], 2)
    hasard:
      fois: 100
      preparer: V ← voisins_au_hasard(6)
      essai: nb_atteints(V, 2)
    arguments: modifiables
    aides:
      - Parcourir les voisins avec `pour chaque y dans V[x]`.
      - Un voisin qui n'est pas dans Vus doit entrer à la fois dans Vus et dans Pile.

  - titre: Réparer le réseau
    exercice: |
      Écris `cables_manquants(V)` : le plus petit nombre d'arêtes à **ajouter** pour rendre
      le graphe connexe. `V[x]` est la liste des voisins de x.

      La procédure `marquer`, déjà écrite, marque toute la composante de x.
    depart: |
      procédure marquer(V, x, Vu)
        Vu[x] ← vrai
        pour chaque y dans V[x]
          si non Vu[y] alors marquer(V, y, Vu)
        fin pour
      fin procédure

      fonction cables_manquants(V)
        Vu ← tableau(longueur(V), faux)
        // À compléter
        renvoyer 0
      fin fonction
    solution: |
      procédure marquer(V, x, Vu)
        Vu[x] ← vrai
        pour chaque y dans V[x]
          si non Vu[y] alors marquer(V, y, Vu)
        fin pour
      fin procédure

      fonction cables_manquants(V)
        Vu ← tableau(longueur(V), faux)
        morceaux ← 0
        pour x de 1 à longueur(V)
          si non Vu[x] alors
            morceaux ← morceaux + 1
            marquer(V, x, Vu)
          fin si
        fin pour
        renvoyer morceaux - 1
      fin fonction
    essais:
      - cables_manquants([[2], [1]])
      - cables_manquants([[2], [1, 3], [2], [5], [4], []])
      - cables_manquants([[2, 3], [1, 3], [1, 2], []])
    hasard:
      fois: 100
      preparer: V ← voisins_au_hasard(alea(1, 7))
      essai: cables_manquants(V)
    arguments: modifiables
    aides:
      - Compter d'abord les composantes. Chaque sommet encore non marqué en commence une.
      - Un câble bien choisi réunit deux morceaux en un seul. Combien en faut-il pour trois morceaux ?

  - titre: À retenir
    texte: |
      - Un parcours, en profondeur ou en largeur, visite exactement **une composante**.
      - Le nombre de composantes est le nombre de fois où il faut repartir.
      - Une arête qui n'est sur aucun cycle est un **pont** : la retirer coupe sa composante
        en deux.
