# Les rangées du Nim, sa piste, et les boutons qui jouent un coup entier.

take-at-once = Prendre { $count }
count-at-once = Prendre { $count } (+{ $count })
track-first-move = Compte à partir de 0 : appuie sur +1 ou +2.
rows-first-move = Clique sur une allumette : tu la prends avec celles à sa droite. Puis appuie sur Prendre.
row-first-move = Clique sur une pierre : tu la prends avec les suivantes. Puis appuie sur Prendre. Ou écris combien.
row-keys = Combien en prendre. Flèche gauche pour en prendre plus, droite pour en prendre moins, Entrée pour jouer.
rows-keys = Combien en prendre. Flèche gauche pour en prendre plus, droite pour en prendre moins, haut et bas pour changer de rangée, Entrée pour jouer.
track-keys = De combien avancer. Flèche droite pour aller plus loin, gauche pour revenir, Entrée pour jouer.
about-custom-table = Nim sur mesure : choisis tes tas et tes règles
take-chosen = Appuie sur Prendre pour jouer ce coup.
take-nothing-chosen = Clique d’abord sur { piece.a }, ou écris un coup comme { $example }.
take-typed = { $count } : appuie sur Entrée pour jouer.
take-press-button = Appuie maintenant sur « { $button } ».
