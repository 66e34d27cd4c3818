# Les énigmes : l’idée de chaque chapitre, ce qu’une énigme demande, et ce qu’on dit d’un coup.

idea-xo-win = Cherche une ligne, une colonne ou une diagonale où il ne te manque qu’une case. Complète-la, même si ton adversaire menace aussi.
idea-xo-block = Un alignement où il ne manque qu’une case est une menace. Avant de jouer, cherche celle de ton adversaire, et prends sa case vide.
idea-xo-fork = Trouve une case qui fait deux menaces à la fois. Ton adversaire ne peut en bloquer qu’une, et tu gagnes avec l’autre.
idea-xo-defend = Cherche où ton adversaire pourrait faire deux menaces à la fois. Casse ce piège, ou fais une menace qui l’oblige à jouer ailleurs.
idea-xo-big = Chaque menace oblige ton adversaire à bloquer. Profites-en pour placer tes marques, jusqu’à faire deux menaces à la fois.
idea-nim-one-heap = Fais des paquets d’une pierre de plus que le maximum : de 4 si on peut en prendre 3. Ne laisse que des paquets entiers, plus une pierre si la dernière fait perdre.
idea-nim-two-heaps = Rends les deux tas égaux. Ensuite, copie chaque coup de ton adversaire dans l’autre tas : la dernière pierre sera pour toi.
idea-nim-pairs = Découpe chaque tas en groupes de 8, 4, 2 et 1, les plus gros d’abord. Joue pour que chaque groupe ait son jumeau dans un autre tas.
idea-nim-ending = Quand la dernière pierre fait perdre et qu’un seul tas a plus d’une pierre, oublie les paires. Laisse un nombre impair de pierres seules.

task-win-at-once = À { $who } de jouer : gagne en un coup.
task-block = À { $who } de jouer : empêche { $other } de gagner.
task-win = À { $who } de jouer : trouve un coup gagnant.
task-defend = À { $who } de jouer : trouve un coup qui ne perd pas.
task-nim = À toi de jouer : trouve un coup gagnant.
