s = 'l'école'
