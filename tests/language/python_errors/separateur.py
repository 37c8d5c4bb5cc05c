import csv

for ligne in csv.DictReader(["nom;note", "Lina;14"]):
    print(ligne["note"])
