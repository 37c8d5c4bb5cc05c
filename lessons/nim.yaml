titre: Le jeu de Nim
resume: Ne pas prendre la dernière allumette, et trouver comment gagner à coup sûr.
theme: Jeux
niveau: Première, Terminale
duree: 50 min
objectif: Distinguer les positions gagnantes des positions perdantes, et programmer un joueur infaillible.
cellules:
  - titre: La règle
    texte: |
      Il y a **21 allumettes** sur la table. Chacun à son tour en prend **1, 2 ou
      3**. Celui qui prend **la dernière a perdu**.

      Tu peux changer le nombre d'allumettes, la prise maximale, et ton adversaire :

      1. le **distrait** joue au hasard ;
      2. le **malin** trouve le bon coup une fois sur deux ;
      3. l'**infaillible** ne se trompe jamais.

      Bats le distrait, puis le malin. Observe ensuite l'infaillible : combien
      d'allumettes te laisse-t-il ? [[abandon]] arrête une partie.

  - code: {fichier: saisie.algo}
    cache: oui

  - cache: oui
    code: |
      fonction coup_ordinateur(n, k, niveau)
        maxi ← min(k, n)
        bon ← (n - 1) mod (k + 1)
        si niveau = 1 alors
          renvoyer alea(1, maxi)
        sinon si bon = 0 alors
          // Aucun coup ne gagne : ne pas perdre tout de suite.
          renvoyer alea(1, max(1, min(k, n - 1)))
        sinon si niveau = 3 ou alea(0, 1) = 1 alors
          renvoyer bon
        fin si
        répéter
          mauvais ← alea(1, maxi)
        jusqu'à mauvais ≠ bon
        renvoyer mauvais
      fin fonction

      fonction permis(prise, n, k)
        renvoyer est_entier(prise) et 1 ≤ prise ≤ min(k, n)
      fin fonction

      fonction perdante(n, k)
        renvoyer n mod (k + 1) = 1
      fin fonction

      // Une prise permise, ou 0 pour abandonner.
      fonction lire_prise(maxi)
        saisie : texte
        répéter
          si maxi = 1 alors
            écrire "Il ne reste que la dernière… Prends-en 1."
          sinon
            écrire "Combien en prends-tu, de 1 à ", maxi, " ?"
          fin si
          lire saisie
          si abandonne(saisie) alors
            renvoyer 0
          fin si
        jusqu'à entier_valide(saisie, 1, maxi)
        renvoyer arrondi(nombre(saisie))
      fin fonction

  - titre: À toi de jouer
    jeu: |
      reste ← regler("Combien d'allumettes ?", 20, 50, 21)
      k ← regler("Quelle prise maximale ?", 3, 6, 3)
      niveau ← choisir("Contre qui ?",
        ["le distrait", "le malin", "l'infaillible"])
      a_toi ← choisir("Qui commence ?",
        ["toi", "l'ordinateur"]) = 1
      si Abandon alors renvoyer "Partie abandonnée."
      répéter
        si a_toi alors
          prise ← lire_prise(min(k, reste))
          qui ← "Tu en prends "
        sinon
          prise ← coup_ordinateur(reste, k, niveau)
          qui ← "L'ordinateur en prend "
        fin si
        si prise > 0 alors
          reste ← reste - prise
          écrire qui, prise, " : il en reste ", reste, "."
        fin si
        a_toi ← non a_toi
      jusqu'à reste = 0 ou prise = 0
      si prise = 0 alors
        écrire "Perdu par abandon."
      sinon si a_toi alors
        écrire "Gagné ! L'ordinateur a pris la dernière."
      sinon
        écrire "Perdu : tu as pris la dernière."
      fin si
    vues:
      - allumettes: reste
    saisies:
      - dans: regler
        demande: "{question}"
        nombre: [mini, maxi]
        usuel: usuel
        boutons: [abandon]
      - dans: choisir
        demande: "{question}"
        menu: Options
        valeurs: numeros
        boutons: [abandon]
      - dans: lire_prise
        demande: Combien d'allumettes prends-tu ?
        allumettes: maxi
        boutons: [abandon]
    entrees: [21, 3, 3, 1, 1, 2, 3, 1, 2, 1]
    attendu:
      reste: 0
      a_toi: faux

  - question: On prend 1, 2 ou 3 allumettes. Il en reste **4**, et c'est à toi. Combien en prends-tu ?
    reponse: 3
    explication: Tu laisses la dernière à ton adversaire, qui est obligé de la prendre.

  - question: Il en reste **5**, et c'est à toi. Ton adversaire joue bien. Que faire ?
    choix:
      - en prendre 1
      - en prendre 2
      - en prendre 3
      - peu importe, c'est perdu
    reponse: peu importe, c'est perdu
    explication: Tu en laisses 4, 3 ou 2. Dans les trois cas, il peut t'en laisser une seule.

  - titre: Partir de la fin
    texte: |
      Une position est **gagnante** si celui qui doit jouer peut gagner à coup sûr,
      et **perdante** sinon. On les classe en partant de la fin :

      - avec 1 allumette, la position est perdante ;
      - s'il **existe** un coup qui laisse à l'autre une position perdante, elle est
        gagnante ;
      - s'il n'y en a **aucun**, elle est perdante.

      L'algorithme note G ou P pour chaque nombre d'allumettes. [[continuer]] passe
      d'une position à la suivante.

  - titre: Gagnante ou perdante ?
    algo: |
      k ← 3
      Etat ← tableau(21, "?")
      Perdantes ← []
      pour n de 1 à 21
        verdict ← "P"
        pour prise de 1 à min(k, n - 1)
          si Etat[n - prise] = "P" alors
            verdict ← "G"
          fin si
        fin pour
        Etat[n] ← verdict
        si verdict = "P" alors
          ajouter(Perdantes, n)
        fin si
      fin pour
      écrire "Positions perdantes : ", Perdantes
    vues:
      - tableau: Etat
        reperes: [n]
    variables: [n, prise, verdict, Perdantes]
    arrets:
      - si verdict = "P"
    notes:
      - ligne: verdict ← "P"
        texte: La position {n} est perdante, sauf si on trouve un bon coup.
      - ligne: verdict ← "G"
        texte: En prendre {prise} en laisse {n - prise} à l'adversaire, une position perdante.
    questions:
      - avant: verdict ← "P"
        si: n = 7
        demande: Avec 7 allumettes, combien faut-il en prendre pour gagner ?
        reponse: n - Perdantes[2]
        explication: Il faut en laisser 5, la seule position perdante à ta portée.
      - avant: verdict ← "P"
        si: n = 8
        demande: Quelle sera la prochaine position perdante ?
        reponse: n
        jusqua: ajouter(Perdantes, n)
        explication: Depuis 9, on ne peut laisser que 8, 7 ou 6, qui sont toutes gagnantes.
    attendu:
      Perdantes: [1, 5, 9, 13, 17, 21]

  - question: |
      Les positions perdantes vont de 4 en 4 : quand l'autre prend p allumettes, tu
      en prends 4 − p. Avec 21 allumettes, mieux vaut donc ne pas commencer !

      Et si on peut en prendre **jusqu'à k** ? La position n est perdante quand…
    choix:
      - n mod k = 1
      - n mod (k + 1) = 0
      - n mod (k + 1) = 1
      - n mod 4 = 1
    reponse: n mod (k + 1) = 1
    explication: Quoi que prenne l'autre, tu peux compléter à k + 1, jusqu'à lui laisser la dernière.

  - titre: Un joueur infaillible
    exercice: |
      Écris `bon_coup(n, k)` : combien prendre quand il reste `n` allumettes, et
      qu'on peut en prendre de 1 à `k`.

      Si la position est gagnante, ton coup doit laisser une position perdante.
      Sinon, n'importe quel coup **permis** convient.
    depart: |
      fonction bon_coup(n, k)
        renvoyer 1
      fin fonction
    solution: |
      fonction bon_coup(n, k)
        prise ← (n - 1) mod (k + 1)
        si prise = 0 alors
          renvoyer 1
        fin si
        renvoyer prise
      fin fonction
    essais:
      - preparer: n ← 4 ; k ← 3
        essai: bon_coup(n, k)
      - preparer: n ← 23 ; k ← 3
        essai: bon_coup(n, k)
      - preparer: n ← 21 ; k ← 3
        essai: bon_coup(n, k)
      - preparer: n ← 1 ; k ← 3
        essai: bon_coup(n, k)
      - preparer: n ← 21 ; k ← 6
        essai: bon_coup(n, k)
    hasard:
      fois: 300
      preparer: n ← alea(1, 50) ; k ← alea(3, 6)
      essai: bon_coup(n, k)
    verifie: permis(resultat, n, k) et (perdante(n, k) ou perdante(n - resultat, k))
    interdit: [coup_ordinateur]
    vues:
      - allumettes: n
    aides:
      - Chercher la prise p telle que `(n - p) mod (k + 1) = 1`.
      - On peut essayer chaque p avec une boucle, ou calculer `(n - 1) mod (k + 1)`.
      - Dans une position perdante, ce calcul donne 0. Or il faut prendre au moins une allumette.

  - titre: Pour aller plus loin
    texte: |
      Un jeu est un **graphe** : les positions sont ses sommets, et les coups ses
      arcs. La leçon `grundy` donne à chaque sommet un nombre, `g` : le plus petit
      entier naturel qui n'est celui d'**aucun de ses successeurs**. C'est leur
      **mex**. Celui qui doit jouer perd exactement sur les zéros.

      Il y a un piège. Ici, quand il ne reste rien, celui qui devrait jouer a
      **gagné**, puisque l'autre vient de prendre la dernière allumette. Cette
      position ne doit donc pas valoir 0 : on pose **g(0) = 1**.

  - titre: Les nombres de Grundy
    algo: |
      g[0] ← 1
      pour n de 1 à 13
        Suivants ← []
        pour prise de 1 à min(k, n)
          ajouter(Suivants, g[n - prise])
        fin pour
        m ← 0
        tant que m dans Suivants
          m ← m + 1
        fin tant que
        g[n] ← m
      fin pour
      écrire "g : ", g
    vues:
      - tableau: g
        reperes: [n]
    variables: [n, Suivants, m]
    arrets:
      - g[n] ← m
    questions:
      - avant: m ← 0
        si: n = 4
        demande: Que va valoir g[4] ?
        reponse: m
        jusqua: g[n] ← m
        explication: 0 est pris par un successeur, mais pas 1.
    attendu:
      g: [1, 0, 2, 3, 1, 0, 2, 3, 1, 0, 2, 3, 1, 0]

  - titre: À retenir
    texte: |
      - Une position est **gagnante** s'il existe un coup vers une position
        perdante. Elle est **perdante** si tous ses coups mènent à des gagnantes.
      - On les classe en partant de la fin de la partie.
      - Avec des prises de 1 à k, on perd quand **n mod (k + 1) = 1**. Ce sont les
        zéros de la fonction de Grundy : 1, 5, 9… pour k = 3.

      Retourne au jeu avec [[plan]], et bats l'infaillible. À toi de bien choisir qui
      commence !
