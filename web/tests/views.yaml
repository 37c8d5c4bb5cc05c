titre: Toutes les vues
resume: "Une leçon pour essayer la page web : chaque vue, chaque sorte de cellule."
graine: 7
fichiers:
  croisements: BIGCROIS.GRF
  arcs: Grundys.Arc
  routes: pondere.grf
cellules:
  - titre: Le maximum
    algo: |
      T ← [4, 9, 2, 11, 5]
      m ← T[1]
      pour i de 2 à longueur(T)
        si T[i] > m alors
          m ← T[i]
        fin si
      fin pour
      écrire "maximum : ", m
    vues:
      - tableau: T
        reperes: [i]
      - tableau: T
        reperes: [i]
        barres: oui
    arrets: [si T]
    notes:
      - ligne: m ← T[i]
        texte: Nouveau record, {m}.
    questions:
      - avant: m ← T[i]
        passage: 2
        demande: Que va valoir m ?
        reponse: m
        explication: 11 dépasse 9.
  - texte: |
      Un texte reste un **texte** : <script>document.title = "piégé"</script>, 2*3*4,
      [un lien](javascript:alert(1)) et ![une image](https://example.invalid/a.png).
  - question: Combien de comparaisons faut-il pour cinq éléments ?
    choix: [quatre, cinq]
    reponse: quatre
  - titre: En largeur
    algo: |
      C ← matrice(13, 13, 0)
      ouvrir croisements
      tant que non fin de fichier(croisements)
        lire x, y sur croisements
        C[x, y] ← 1
        C[y, x] ← 1
      fin tant que
      F ← [1]
      Vus ← []
      Arbre ← []
      rang[1] ← 1
      tant que non est_vide(F)
        s ← defiler(F)
        empiler(Vus, s)
        pour v de 1 à 13
          si C[s, v] = 1 et rang[v] = 0 alors
            rang[v] ← longueur(rang) + 1
            enfiler(F, v)
            ajouter(Arbre, [s, v])
          fin si
        fin pour
      fin tant que
    variables: [s, v]
    vues:
      - graphe: C
        noms: lettres
        etiquettes: rang
        courant: s
        marques: Vus
        aretes: Arbre
      - file: F
        noms: lettres
      - pile: Vus
        noms: lettres
  - titre: Les niveaux
    algo: |
      A ← matrice(14, 14, 0)
      total ← tableau(14, 0)
      ouvrir arcs
      tant que non fin de fichier(arcs)
        lire x, y sur arcs
        A[code(x) - 64, code(y) - 64] ← 1
        total[code(y) - 64] ← total[code(y) - 64] + 1
      fin tant que
      pour n de 0 à 5
        Libres ← []
        pour s de 1 à 14
          si total[s] = 0 alors ajouter(Libres, s)
        fin pour
        pour chaque s dans Libres
          niveau[s] ← n
          total[s] ← -1
          pour v de 1 à 14
            total[v] ← total[v] - A[s, v]
          fin pour
        fin pour
      fin pour
    variables: [n, s, v]
    vues:
      - graphe: A
        noms: lettres
        niveaux: niveau
      - matrice: A
        noms: lettres
        totaux: total
        ligne: s
        colonne: v
  - titre: Des graphes
    algo: |
      P ← matrice(7, 7, 0)
      ouvrir routes
      tant que non fin de fichier(routes)
        lire x, y, poids sur routes
        P[x, y] ← poids
        P[y, x] ← poids
      fin tant que
      Boucles ← [[1, 2, 0], [3, 0, 1], [1, 0, 0]]
      pour i de 1 à 7
        Cycle[i, i mod 7 + 1] ← 1
        Tas[(i + 1) div 2, i + 1] ← 1
      fin pour
    variables: [i]
    vues:
      - graphe: P
      - graphe: Boucles
      - graphe: Cycle
      - graphe: Tas
      - graphe: A
        noms: lettres
  - code: |
      fonction secret(n)
        caché ← n + 1
        renvoyer caché
      fin fonction
    cache: oui
  - titre: Les appels
    algo: |
      fonction fibo(n)
        si n < 2 alors renvoyer n
        renvoyer fibo(n - 1) + fibo(n - 2)
      fin fonction
      Gauche ← [4, 3]
      Milieu ← []
      Droite ← [2, 1]
      Tirages ← [17, 33, 31, 19]
      reste ← secret(20) - fibo(5)
      empiler(Milieu, depiler(Droite))
    vues:
      - appels: fibo
      - tours: [Gauche, Milieu, Droite]
      - allumettes: reste
      - histogramme: Tirages
  - titre: Un jeu
    jeu: |
      Secret ← [3, 'x', 2, 6]
      Essais ← matrice(4, 4, 0)
      Scores ← matrice(4, 2, 0)
      pour k de 1 à 2
        écrire "Ton essai ?"
        lire essai
        pour i de 1 à 4
          Essais[k, i] ← essai div 10 ^ (4 - i) mod 10
        fin pour
        Scores[k] ← [k, 1]
      fin pour
    entrees: [1122, 3456]
    vues:
      - pions: Essais
        scores: Scores
      - pions: [Secret]
        reperes: [k]
  - exercice: Écrire la fonction `double`.
    depart: |
      fonction double(n)
        renvoyer 0
      fin fonction
    solution: |
      fonction double(n)
        renvoyer 2 * n
      fin fonction
    essais:
      - double(21)
    aides:
      - Multiplier.
      - Par deux.
