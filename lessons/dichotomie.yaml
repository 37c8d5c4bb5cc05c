titre: La recherche dichotomique
resume: Chercher dans un tableau trié en éliminant la moitié des cases à chaque tour.
theme: Premiers algorithmes
niveau: Première
duree: 50 min
objectif: Dérouler et écrire une recherche dichotomique, prouver qu'elle s'arrête et évaluer son coût.
graine: 1
cellules:
  - titre: Chercher une valeur
    texte: |
      Pour trouver « pingouin » dans un dictionnaire, lis-tu toutes les pages
      depuis la première ?

      C'est pourtant ce que fait la **recherche séquentielle** : elle regarde les
      cases une à une. Commençons par elle, sur un tableau trié de 15 nombres, et
      comptons les cases regardées.

  - titre: Case après case
    algo: |
      T ← [2,5,8,12,16,23,31,38,42,56,61,72,80,91,97]
      x ← 61
      i ← 1
      tant que i ≤ longueur(T) et T[i] ≠ x
        i ← i + 1
      fin tant que
      si i ≤ longueur(T) alors
        écrire x, " est trouvé après ", i, " cases."
      sinon
        écrire x, " est absent."
      fin si
    vues:
      - tableau: T
        reperes: [i]
    variables: [x, i]
    arrets:
      - si i ≤ longueur(T) alors
    questions:
      - avant: i ← 1
        demande: Combien de cases va-t-on regarder pour trouver {x} ?
        reponse: i
        jusqua: fin
        explication: Et pour une valeur absente, on les regarderait toutes.
    attendu:
      i: 11

  - question: |
      Le tableau est **trié**. Tu cherches 61, et tu regardes d'abord la case du
      milieu : `T[8]` vaut 38. Où 61 peut-il encore se trouver ?
    choix:
      - dans les cases 1 à 7
      - dans les cases 9 à 15
      - n'importe où, sauf dans la case 8
    reponse: dans les cases 9 à 15
    explication: Les cases 1 à 8 valent au plus 38. Un seul regard en élimine huit.

  - titre: Couper en deux
    algo: |
      fonction chercher(T, x)
        g ← 1
        d ← longueur(T)
        tant que g ≤ d
          m ← (g + d) div 2
          si T[m] = x alors
            renvoyer m
          sinon si T[m] < x alors
            g ← m + 1
          sinon
            d ← m - 1
          fin si
        fin tant que
        renvoyer 0      // x est absent
      fin fonction

      écrire "Indice de 61 : ", chercher(T, 61)
      écrire "Indice de 20 : ", chercher(T, 20)
    vues:
      - tableau: T
        reperes: [g, m, d]
    variables: [x, g, m, d]
    arrets:
      - si T[m] = x alors
      - renvoyer 0
    notes:
      - ligne: d ← longueur(T)
        texte: Si {x} est dans le tableau, il est entre les cases g (gauche) et d (droite).
      - ligne: g ← m + 1
        texte: "{T[m]} est trop petit : on élimine la case {m} et tout ce qui est à sa gauche."
      - ligne: d ← m - 1
        texte: "{T[m]} est trop grand : on élimine la case {m} et tout ce qui est à sa droite."
    questions:
      - avant: m ← (g + d) div 2
        passage: 2
        demande: Quel est l'indice de la prochaine case regardée ?
        explication: (9 + 15) div 2 = 12.
      - avant: si T[m] = x alors
        passage: 2
        demande: Que vaudront g et d au tour suivant ? Tape les deux nombres.
        reponse: "[g, d]"
        jusqua: tant que g ≤ d
        explication: 72 est plus grand que 61, donc seule la borne de droite bouge.
      - avant: si T[m] = x alors
        si: x = 20 et g = d
        demande: Il ne reste qu'une case. Que vaudront g et d après ce tour ?
        reponse: "[g, d]"
        jusqua: tant que g ≤ d
        explication: Les bornes se croisent. Il ne reste aucune case, donc 20 est absent.
    attendu:
      sortie: |
        Indice de 61 : 11
        Indice de 20 : 0

  - question: |
      Et si le tableau n'est **pas trié** ? Que renvoie
      `chercher([9, 1, 5, 7, 3], 9)` ?
    reponse: "{chercher([9, 1, 5, 7, 3], 9)}"
    explication: |
      5 est plus petit que 9, donc on part à droite, et on déclare 9 absent. La
      réponse est fausse, sans aucun message d'erreur : le tableau doit être trié.

  - question: |
      La boucle `tant que g ≤ d` de `chercher` pourrait-elle ne jamais finir ? Pour
      prouver qu'elle s'arrête, on cherche un **variant** : un entier qui reste positif
      ou nul tant qu'elle tourne, et qui diminue à chaque tour. Lequel convient ?
    choix:
      - d
      - m
      - d - g
      - T[m] - x
    reponse: d - g
    explication: |
      À chaque tour, g augmente ou d diminue, d'au moins 1. L'écart finit donc
      par devenir négatif, et la boucle s'arrête.

  - titre: Combien de tours ?
    algo: |
      pour chaque n dans [15, 1000, 1000000]
        cases ← n
        Restes ← []
        tant que cases > 0
          ajouter(Restes, cases)
          cases ← cases div 2
        fin tant que
        tours ← longueur(Restes)
        écrire n, " cases : au plus ", tours, " tours"
      fin pour
    vues:
      - tableau: Restes
    variables: [n, cases]
    arrets:
      - écrire n
    notes:
      - ligne: cases ← cases div 2
        texte: Au pire, un tour laisse la moitié des cases.
    questions:
      - avant: Restes ← []
        passage: 3
        demande: Il faut 10 tours pour mille cases. Combien pour un million ?
        reponse: tours
        jusqua: écrire n
        explication: Dix tours divisent par 1024. Mille fois plus de cases, c'est dix tours de plus.
    attendu:
      sortie: |
        15 cases : au plus 4 tours
        1000 cases : au plus 10 tours
        1000000 cases : au plus 20 tours

  - cache: oui
    code: |
      fonction indice_correct(T, x, i)
        si x dans T alors
          renvoyer 1 ≤ i ≤ longueur(T) et T[i] = x
        fin si
        renvoyer i = 0
      fin fonction

  - titre: Deux erreurs classiques
    exercice: |
      Cette fonction doit renvoyer un indice de `x` dans le tableau trié `T`, ou 0
      si `x` est absent. Mais elle rate certaines valeurs, et parfois elle ne
      s'arrête pas. Répare ses **deux** erreurs, en gardant la dichotomie.
    id: e9d89f875
    depart: |
      fonction indice(T, x)
        g ← 1
        d ← longueur(T)
        tant que g < d
          m ← (g + d) div 2
          si T[m] = x alors
            renvoyer m
          sinon si T[m] < x alors
            g ← m
          sinon
            d ← m - 1
          fin si
        fin tant que
        renvoyer 0
      fin fonction
    solution: |
      fonction indice(T, x)
        g ← 1
        d ← longueur(T)
        tant que g ≤ d
          m ← (g + d) div 2
          si T[m] = x alors
            renvoyer m
          sinon si T[m] < x alors
            g ← m + 1
          sinon
            d ← m - 1
          fin si
        fin tant que
        renvoyer 0
      fin fonction
    essais:
      - preparer: T ← [2, 5, 8] ; x ← 2
        essai: indice(T, x)
      - preparer: T ← [2, 5, 8] ; x ← 8
        essai: indice(T, x)
      - preparer: T ← [2, 5, 8] ; x ← 9
        essai: indice(T, x)
      - preparer: T ← [] ; x ← 1
        essai: indice(T, x)
      - preparer: |
          T ← []
          pour i de 1 à 20000
            ajouter(T, 2 * i)
          fin pour
          x ← 14002
        essai: indice(T, x)
      - preparer: |
          T ← []
          pour i de 1 à 20000
            ajouter(T, 2 * i)
          fin pour
          x ← 27001
        essai: indice(T, x)
    hasard:
      fois: 200
      preparer: |
        T ← [alea(1, 3)]
        pour i de 1 à alea(0, 9)
          ajouter(T, T[i] + alea(0, 3))
        fin pour
        x ← alea(0, 15)
      essai: indice(T, x)
    verifie: indice_correct(T, x, resultat)
    cout_max: 3
    interdit: [chercher, dans]
    vues:
      - tableau: T
        reperes: [g, m, d]
    aides:
      - Quand g et d sont égaux, combien de cases reste-t-il à regarder ?
      - Avec g = 2 et d = 3, que vaut m ? L'écart d - g diminue-t-il ?
      - La case m vient d'être regardée. Il faut l'éliminer, elle aussi.

  - titre: Sans tableau
    exercice: |
      Écris `racine_entiere(n)` : le plus grand entier `r` tel que `r * r ≤ n`.
      Par exemple, `racine_entiere(50)` vaut 7.

      La version proposée est juste, mais bien trop lente quand `n` a quarante
      chiffres. Cherche `r` **par dichotomie**, entre 0 et `n`.
    depart: |
      fonction racine_entiere(n)
        r ← 0
        tant que (r + 1) * (r + 1) ≤ n
          r ← r + 1
        fin tant que
        renvoyer r
      fin fonction
    solution: |
      fonction racine_entiere(n)
        g ← 0
        d ← n
        tant que g ≤ d
          m ← (g + d) div 2
          si m * m ≤ n alors
            g ← m + 1
          sinon
            d ← m - 1
          fin si
        fin tant que
        renvoyer d
      fin fonction
    essais:
      - racine_entiere(50)
      - racine_entiere(49)
      - racine_entiere(48)
      - racine_entiere(0)
      - racine_entiere(1)
      - racine_entiere(2 * 10 ^ 39)
    hasard:
      fois: 100
      preparer: n ← alea(0, 10000)
      essai: racine_entiere(n)
    interdit: [racine]
    aides:
      - Partir de `g ← 0` et `d ← n`, puis comparer `m * m` à `n`.
      - Si `m * m ≤ n`, alors m convient, mais il y a peut-être mieux à sa droite.
      - Quand les bornes se sont croisées, d est le dernier entier qui convient.

  - titre: À retenir
    texte: |
      - La dichotomie exige un tableau **trié**.
      - Son **invariant** : si `x` est dans le tableau, il est entre `g` et `d`.
      - Son **variant**, `d - g`, diminue à chaque tour : la boucle s'arrête.
      - Son coût est **logarithmique** : environ log₂(n) tours pour n cases. Pour
        un million de cases, c'est 20 tours au lieu d'un million.
