titre: Le nombre mystère
resume: Deviner un nombre de 1 à 9999, puis découvrir la meilleure méthode.
theme: Premiers algorithmes
niveau: Seconde, Première
duree: 40 min
objectif: Trouver un nombre en coupant l'intervalle en deux, et savoir combien d'essais il faut au pire.
cellules:
  - titre: La règle
    texte: |
      L'ordinateur choisit un nombre entier **de 1 à 9999**. À chacun de tes
      essais, il répond « trop petit » ou « trop grand ».

      Trouve-le en aussi peu d'essais que possible. Joue deux ou trois parties, et
      demande-toi **comment tu choisis** ton prochain nombre.

      [[abandon]] donne ta langue au chat. Après la partie, [[revoir]]
      montre pas à pas ce que le programme a fait.

  - code: {fichier: saisie.algo}
    cache: oui

  - cache: oui
    code: |
      fonction essais_ideaux(secret)
        bas ← 1
        haut ← 9999
        n ← 0
        répéter
          milieu ← (bas + haut) div 2
          n ← n + 1
          si milieu < secret alors
            bas ← milieu + 1
          sinon
            haut ← milieu - 1
          fin si
        jusqu'à milieu = secret
        renvoyer n
      fin fonction

      // Un nombre nouveau, ou 0 pour abandonner.
      fonction lire_essai(Essais)
        saisie : texte
        tant que vrai
          mécrire "Essai ", longueur(Essais) + 1
          écrire " : ton nombre, de 1 à 9999 ?"
          lire saisie
          si abandonne(saisie) alors
            renvoyer 0
          sinon si entier_valide(saisie, 1, 9999) alors
            x ← arrondi(nombre(saisie))
            si non (x dans Essais) alors
              renvoyer x
            fin si
            écrire "Tu as déjà proposé ", x, "."
          fin si
        fin tant que
      fin fonction

      fonction jauge(bas, haut)
        barre ← ""
        pour i de 0 à 49
          si bas div 200 ≤ i ≤ haut div 200 alors
            barre ← barre + "█"
          sinon
            barre ← barre + "·"
          fin si
        fin pour
        legende ← "Il est entre " + bas + " et " + haut + "."
        renvoyer [legende, "1 " + barre + " 9999"]
      fin fonction

  - titre: À toi de jouer
    jeu: |
      secret ← alea(1, 9999)
      Essais ← []
      bas ← 1
      haut ← 9999
      essai ← lire_essai(Essais)
      tant que essai ≠ secret et essai ≠ 0
        ajouter(Essais, essai)
        si essai < secret alors
          écrire essai, " est trop petit."
          bas ← max(bas, essai + 1)
        sinon
          écrire essai, " est trop grand."
          haut ← min(haut, essai - 1)
        fin si
        essai ← lire_essai(Essais)
      fin tant que
      si essai = secret alors
        ajouter(Essais, essai)
        bas, haut ← secret, secret
        écrire "Gagné ! C'était bien ", secret, "."
      sinon
        écrire "Perdu : c'était ", secret, "."
      fin si
      mécrire "Toi : ", pluriel(longueur(Essais), "essai")
      mécrire ". La méthode idéale : "
      écrire essais_ideaux(secret), " (jamais plus de 14)."
    vues:
      - dessin: jauge(bas, haut)
      - tableau: Essais
    saisies:
      - demande: "Essai {longueur(Essais) + 1} : quel est ton nombre ?"
        nombre: [1, 9999]
        boutons: [abandon]
    entrees: [1000, 9000, abandon]

  - question: |
      Tu sais que le nombre est **entre 1 et 99**, et tu n'as jamais de chance.
      Quel essai te laissera le moins de possibilités, quelle que soit la réponse ?
    reponse: 50
    explication: |
      Après 50, il reste 49 nombres, d'un côté comme de l'autre. Après 10, il
      peut en rester 89.

  - titre: Couper en deux
    texte: |
      Voilà la méthode idéale. On retient les deux bornes, `bas` et `haut`, entre
      lesquelles le nombre se cache, et on propose toujours **le milieu**. Chaque
      réponse élimine la moitié des nombres qui restent.

      C'est la **dichotomie**, d'un mot grec qui veut dire « couper en deux ».

      `div` est la division entière : `7 div 2` vaut 3.

      Regarde l'ordinateur chercher 2718. [[continuer]] passe d'un essai au suivant.

  - titre: L'ordinateur cherche
    algo: |
      secret ← 2718
      Essais ← []
      bas ← 1
      haut ← 9999
      répéter
        milieu ← (bas + haut) div 2
        ajouter(Essais, milieu)
        si milieu < secret alors
          bas ← milieu + 1
        sinon si milieu > secret alors
          haut ← milieu - 1
        fin si
      jusqu'à milieu = secret
      écrire "Trouvé en ", longueur(Essais), " essais."
    vues:
      - dessin: jauge(bas, haut)
      - tableau: Essais
    variables: [secret, bas, milieu, haut]
    arrets:
      - si milieu < secret
    notes:
      - ligne: haut ← milieu - 1
        texte: "{milieu} est trop grand. Nombres encore possibles : {haut - bas + 1}."
      - ligne: bas ← milieu + 1
        texte: "{milieu} est trop petit. Nombres encore possibles : {haut - bas + 1}."
    questions:
      - avant: haut ← milieu - 1
        demande: 5000 est trop grand. Quel sera l'essai suivant ?
        reponse: milieu
        jusqua: ajouter(Essais, milieu)
        explication: C'est le milieu de 1 et de 4999.
      - avant: si milieu < secret
        passage: 2
        demande: Que vaudront bas et haut à la fin de ce tour ? Tape les deux nombres.
        reponse: "[bas, haut]"
        jusqua: jusqu'à milieu = secret
        explication: 2500 est trop petit. Il est éliminé lui aussi, d'où le + 1.
    attendu:
      Essais: [5000, 2500, 3750, 3125, 2812, 2656, 2734, 2695, 2714, 2724, 2719, 2716, 2717, 2718]

  - question: |
      En 1 essai, on trouve à coup sûr un nombre parmi 1. En 2 essais, parmi 3 : le
      milieu, et un de chaque côté. En 3 essais, parmi 7.

      Et en **4 essais**, parmi combien de nombres ?
    reponse: 15
    explication: |
      Le milieu, et 7 de chaque côté. Avec n essais, on va jusqu'à 2ⁿ − 1 : 8191
      pour 13 essais, ce qui ne suffit pas pour 9999, et 16 383 pour 14.

  - titre: Tous les secrets
    algo: |
      // Parties[n] : les secrets trouvés en n essais
      Parties ← tableau(14, 0)
      total ← 0
      pour secret de 1 à 9999
        n ← essais_ideaux(secret)
        Parties[n] ← Parties[n] + 1
        total ← total + n
      fin pour
      écrire "En tout : ", total, " essais."
      écrire "En moyenne : ", arrondi(total / 9999, 2)
    vues:
      - tableau: Parties
    variables: [secret, n, total]
    notes:
      - ligne: Parties ← tableau(14, 0)
        texte: On joue les 9999 parties possibles. [[continuer]] mène au résultat.
    arrets:
      - En tout
    questions:
      - avant: total ← 0
        demande: Combien de secrets seront trouvés en exactement 3 essais ?
        reponse: Parties[3]
        jusqua: fin
        explication: Un seul au premier essai, deux au deuxième, et cela double à chaque fois. [[continuer]] montre la suite.
    attendu:
      total: 123617
      Parties: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 1808]

  - question: On joue maintenant de 1 à **20 000**, soit deux fois plus de nombres. Combien d'essais faut-il au pire ?
    choix: [14, 15, 20, 28]
    reponse: 15
    explication: Un seul essai de plus, puisque le premier ramène à 10 000 nombres au plus.

  - titre: Le pire des cas
    exercice: |
      Écris `essais_au_pire(n)` : le nombre d'essais qu'il faut à la dichotomie,
      dans le pire des cas, pour trouver un nombre de 1 à `n`.

      Par exemple, `essais_au_pire(7)` vaut 3 et `essais_au_pire(8)` vaut 4.
    depart: |
      fonction essais_au_pire(n)
        essais ← 0
        // À compléter
        renvoyer essais
      fin fonction
    solution: |
      fonction essais_au_pire(n)
        essais ← 0
        tant que n > 0
          n ← n div 2
          essais ← essais + 1
        fin tant que
        renvoyer essais
      fin fonction
    essais:
      - essais_au_pire(7)
      - essais_au_pire(8)
      - essais_au_pire(1)
      - essais_au_pire(2)
      - essais_au_pire(9999)
      - essais_au_pire(1000000000)
    hasard:
      fois: 100
      preparer: n ← alea(1, 100000)
      essai: essais_au_pire(n)
    aides:
      - Il reste n nombres, et l'essai du milieu rate. Combien en reste-t-il, au pire ?
      - Il en reste `n div 2`. Recommencer, en comptant les essais.
      - Quand il reste un seul nombre, il faut encore le proposer. Continuer tant que `n > 0`.

  - titre: À retenir
    texte: |
      - Proposer le milieu élimine **la moitié** des possibilités à chaque essai.
      - Pour 9999 nombres, **14 essais** suffisent toujours. Avec de la chance,
        on fait parfois mieux ; mais aucune méthode ne peut en garantir 13.
      - Doubler le nombre de possibilités ne coûte qu'**un essai de plus** : 30
        essais suffisent pour un milliard.

      La leçon `dichotomie` applique la même idée à la recherche dans un tableau.
