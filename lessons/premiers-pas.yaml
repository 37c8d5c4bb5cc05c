titre: Premiers pas
resume: Variables, tests et boucles, en regardant un algorithme s'exécuter.
theme: Premiers algorithmes
niveau: Seconde, Première
duree: 45 min
objectif: Suivre un algorithme pas à pas, prévoir ce qu'il fait et écrire une première fonction.
graine: 1
cellules:
  - titre: Avancer, reculer
    texte: |
      Un algorithme est une suite d'instructions. Ici, tu les exécutes **une par
      une**, et tu vois ce que chacune change.

      - [[suivant]], ou la touche **→**, avance d'un pas, puis passe à la suite ;
      - [[retour]], ou la touche **←**, recule d'un pas ;
      - [[plan]] montre toute la leçon, et [[aide]] tout ce que tu peux faire.

      De temps en temps, on te demandera de **prévoir** ce qui va se passer. Se
      tromper n'est pas grave : c'est là qu'on apprend. Si tu sèches,
      [[passer]] donne la réponse.

      Dans la marge du code, une flèche montre la prochaine ligne à exécuter.
      Commençons : `a ← 5` se lit « a reçoit 5 ».

  - titre: Les variables
    algo: |
      a ← 5
      b ← a + 2
      a ← a * 10
      écrire "a vaut ", a, " et b vaut ", b
    notes:
      - ligne: a ← 5
        texte: Une variable est une boîte qui porte un nom et contient une valeur.
      - ligne: b ← a + 2
        texte: On calcule d'abord ce qui est à droite de la flèche, puis on range le résultat dans b.
    questions:
      - avant: a ← a * 10
        demande: Après cette ligne, que vaudra b ?
        reponse: b
        explication: b a reçu une valeur, pas une formule. Changer a ensuite ne change pas b.
    attendu:
      sortie: a vaut 50 et b vaut 7

  - titre: Échanger deux valeurs
    algo: |
      // Léa veut échanger les contenus de x et de y.
      x ← 3
      y ← 8
      x ← y
      y ← x
      écrire "x vaut ", x, " et y vaut ", y
    variables: [x, y]
    questions:
      - avant: x ← y
        demande: Que vaudront x et y à la fin ? Tape les deux nombres.
        reponse: "[x, y]"
        jusqua: fin
        explication: La ligne x ← y écrase le 3, qui est perdu. Avance, puis recule avec [[retour]] pour le revoir.
    attendu:
      x: 8
      y: 8

  - question: Quelle suite d'instructions échange vraiment `x` et `y` ?
    choix:
      - y ← x, puis x ← y
      - t ← x, puis y ← x, puis x ← t
      - t ← x, puis x ← y, puis y ← t
    reponse: t ← x, puis x ← y, puis y ← t
    explication: Comme pour échanger le contenu de deux verres, il en faut un troisième.

  - titre: Les tests
    algo: |
      // Le prix d'une place de cinéma
      age ← 14
      si age < 14 alors
        prix ← 5
      sinon si age < 26 alors
        prix ← 8
      sinon
        prix ← 11
      fin si
      écrire "La place coûte ", prix, " €."
    variables: [age, prix]
    notes:
      - ligne: age < 26
        texte: On suit la branche du premier test qui est vrai, et on saute les autres.
    questions:
      - avant: age < 14
        demande: Combien la place va-t-elle coûter ?
        reponse: prix
        jusqua: fin
        explication: 14 < 14 est faux. Pour inclure 14, il faudrait écrire age ≤ 14.
    attendu:
      prix: 8

  - titre: Répéter
    texte: |
      Une **boucle** répète des instructions. `pour i de 1 à 5` les répète cinq
      fois : `i` vaut 1, puis 2, et ainsi de suite jusqu'à 5.

      Un **tableau** range plusieurs valeurs dans des cases numérotées :
      `Notes[1]` est la première case du tableau `Notes`.

      À essayer dans l'algorithme qui suit :

      - [[continuer]] avance jusqu'au prochain arrêt, ici à chaque tour de boucle ;
      - [[voir]] `total / 2` calcule cette expression, sans rien changer ;
      - [[fin]] va jusqu'au bout, et [[début]] revient au départ.

  - titre: La boucle pour
    algo: |
      Notes ← [12, 8, 15, 9, 16]
      total ← 0
      pour i de 1 à longueur(Notes)
        total ← total + Notes[i]
      fin pour
      moyenne ← total / longueur(Notes)
      écrire "Moyenne : ", moyenne
    vues:
      - tableau: Notes
        reperes: [i]
    variables: [i, total, moyenne]
    arrets:
      - total ← total + Notes[i]
    notes:
      - ligne: total ← 0
        texte: total part de 0, et chaque tour de boucle lui ajoutera une note.
    questions:
      - avant: total ← total + Notes[i]
        passage: 3
        demande: Que va valoir total après cette ligne ?
        explication: L'ancien total, 20, plus la troisième note, 15.
    attendu:
      total: 60
      moyenne: 12

  - titre: Mener l'enquête
    texte: |
      Quand on ne sait pas d'avance combien de tours il faudra, on écrit
      `tant que` : la boucle recommence **tant que son test est vrai**.

      Un nénuphar de 3 m² double de surface chaque jour. En combien de jours
      couvre-t-il un étang de 100 m² ?

      Une fois au bout de l'algorithme, interroge-le :

      - [[pourquoi]] `surface` retrouve le pas qui lui a donné sa valeur ;
      - [[historique]] `surface` montre toutes ses valeurs ;
      - reviens au milieu, demande [[et si]] `surface ← 1`, puis [[fin]] : que se
        serait-il passé ? [[annuler]] te ramène à la vraie exécution.

  - titre: La boucle tant que
    algo: |
      surface ← 3
      jours ← 0
      tant que surface < 100
        surface ← surface * 2
        jours ← jours + 1
      fin tant que
      écrire "Étang couvert en ", jours, " jours."
    variables: [surface, jours]
    arrets:
      - tant que surface < 100
    questions:
      - avant: tant que surface < 100
        passage: 2
        demande: Que vaudra jours à la sortie de la boucle ?
        reponse: jours
        jusqua: fin
        explication: La surface passe par 6, 12, 24, 48, 96 et 192. À 96, le test est encore vrai.
    attendu:
      jours: 6
      surface: 192

  - titre: À toi d'écrire
    texte: |
      Une **fonction** est un algorithme qui porte un nom. Elle reçoit des
      valeurs, ses paramètres, et elle **renvoie** un résultat :

      ```
      fonction double(x)
        renvoyer 2 * x
      fin fonction
      ```

      Ainsi, `double(21)` vaut 42.

      Dans un exercice, c'est toi qui écris le code. Au clavier, `←` s'écrit `<-` et
      `≥` s'écrit `>=`.

      [[tester]] essaie ta fonction sur de nombreuses valeurs. Si elle se trompe,
      [[essai]] montre pas à pas ce qui s'est passé, et [[indice]] te donne un coup de
      pouce.

  - titre: Réparer un test
    exercice: |
      Au bac, on est **admis** à partir de 10 de moyenne. De 8 inclus à 10 exclu,
      on passe le **rattrapage**. En dessous, on est **refusé**.

      Cette fonction n'admet personne ! Répare-la.
    depart: |
      fonction decision(note)
        si note > 8 alors
          renvoyer "rattrapage"
        sinon si note > 10 alors
          renvoyer "admis"
        sinon
          renvoyer "refusé"
        fin si
      fin fonction
    solution: |
      fonction decision(note)
        si note ≥ 10 alors
          renvoyer "admis"
        sinon si note ≥ 8 alors
          renvoyer "rattrapage"
        sinon
          renvoyer "refusé"
        fin si
      fin fonction
    essais:
      - decision(15)
      - decision(9)
      - decision(4)
      - decision(10)
      - decision(8)
      - decision(9.99)
      - decision(7.99)
    hasard:
      fois: 100
      preparer: note ← alea(0, 80) / 4
      essai: decision(note)
    aides:
      - Avec 15, quel est le premier test qui est vrai ?
      - Commencer par le test le plus exigeant.
      - Penser aussi à ceux qui ont tout juste 8, ou tout juste 10.

  - titre: Écrire une boucle
    exercice: |
      Écris la fonction `compter(Notes, seuil)` : elle renvoie le nombre de notes
      **supérieures ou égales** à `seuil`.

      Par exemple, `compter([12, 8, 15], 10)` vaut 2.
    depart: |
      fonction compter(Notes, seuil)
        n ← 0
        // À compléter
        renvoyer n
      fin fonction
    solution: |
      fonction compter(Notes, seuil)
        n ← 0
        pour i de 1 à longueur(Notes)
          si Notes[i] ≥ seuil alors
            n ← n + 1
          fin si
        fin pour
        renvoyer n
      fin fonction
    essais:
      - compter([12, 8, 15], 10)
      - compter([10, 10, 9], 10)
      - compter([3, 7], 10)
      - compter([], 10)
    hasard:
      fois: 100
      preparer: |
        Notes ← []
        répéter alea(1, 8) fois
          ajouter(Notes, alea(0, 20))
        fin répéter
        seuil ← alea(5, 15)
      essai: compter(Notes, seuil)
    arguments: modifiables
    aides:
      - Parcourir le tableau avec `pour i de 1 à longueur(Notes)`.
      - Dans la boucle, comparer `Notes[i]` à `seuil` avec un `si`.
      - Quand le test est vrai, écrire `n ← n + 1`.

  - titre: À retenir
    texte: |
      - Une **affectation** range une valeur dans une variable, et efface
        l'ancienne.
      - Un **test** choisit une seule branche : celle de la première condition
        vraie.
      - `pour` répète un nombre de fois connu d'avance ; `tant que` répète aussi
        longtemps qu'il le faut.
      - Les erreurs se cachent souvent **aux limites** : `<` ou `≤` ?

      Quand un algorithme te surprend, ne devine pas : recule, et demande
      [[pourquoi]].
