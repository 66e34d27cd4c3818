# Les ennuis de fichiers et de démarrage. Ces messages s’adressent à un adulte : on le vouvoie.

trouble-no-folder = Impossible d’enregistrer : ce compte n’a pas de dossier personnel. Vous pouvez jouer quand même. Lancez le jeu avec --data-dir pour choisir un dossier.
trouble-busy = Le jeu est ouvert ailleurs et bloque les fichiers. L’enregistrement reprendra dès qu’il les libère ; s’il est figé, fermez-le.
trouble-newer = Ce fichier vient d’une version plus récente du jeu (format { $version }) et reste intact. Mettez le jeu à jour pour l’utiliser : { $path }
trouble-too-big = Ce fichier dépasserait la limite de 32 Mio et reste intact. Sortez-le de son dossier pour en commencer un autre : { $path }
trouble-too-many-players = La limite est de 100 000 joueurs, ce fichier reste donc intact. Supprimez des joueurs ou sortez-le de son dossier : { $path }
trouble-damaged = Ce fichier est abîmé (ligne { $line } : { $cause }) et reste intact, car il est impossible d’écrire dans son dossier pour l’instant : { $path }
trouble-reading = Impossible de lire un fichier : { $fault }. Il reste intact, et vous pouvez jouer quand même. Fichier : { $path }
trouble-writing = Impossible d’enregistrer pour l’instant : { $fault }. Vous pouvez jouer quand même. Dossier : { $path }
fault-denied = l’accès est refusé ou en lecture seule ; demandez les droits
fault-disk-full = le disque est plein ; libérez de la place
fault-not-a-file = autre chose porte le nom du fichier ; renommez cet élément
fault-not-a-folder = un fichier occupe la place du dossier ; renommez-le
fault-broken-link = c’est un lien vers un fichier introuvable ; rebranchez son disque
recovered = { $file } était abîmé (ligne { $line } : { $cause }). La dernière bonne copie a repris sa place. Le fichier abîmé est conservé sous le nom { $kept }
recovered-afresh = { $file } était abîmé (ligne { $line } : { $cause }). Faute de bonne copie, il repart de zéro. Le fichier abîmé est conservé sous le nom { $kept }
cause-empty = le fichier est vide
cause-truncated = le fichier est incomplet
cause-not-text = ce n’est pas du texte
cause-too-deep = trop de parenthèses imbriquées
cause-syntax = une virgule, une parenthèse ou un guillemet manque ou n’est pas à sa place
cause-field = un mot est inconnu, absent ou en double
cause-value = une valeur n’est pas permise à cet endroit
cause-name = un nom de joueur n’est pas permis
cause-impossible-game = la partie enfreint les règles
edited = C’est fait. L’ancien tableau est conservé sous le nom { $copy }
not-edited = Rien n’a été modifié. { $trouble }

start-failed = X-O & Nim ne peut pas ouvrir sa fenêtre.
start-no-display = Aucun bureau graphique n’a été trouvé. Lancez le jeu depuis un bureau, ou connectez-vous avec « ssh -X ».
start-no-opengl-linux = OpenGL est absent ou trop ancien. Installez les paquets libgl1, libegl1 et libgl1-mesa-dri (sous Fedora : mesa-libGL, mesa-libEGL et mesa-dri-drivers).
start-no-opengl = Aucun pilote graphique n’a pu la dessiner. Mettez à jour le pilote graphique, ou activez l’accélération 3D de la machine virtuelle.
start-no-library = Il manque une bibliothèque du système. Installez le paquet { $package }.
start-use-terminal = Vous pouvez aussi jouer dans un terminal, avec xo-nim-term.
crashed = X-O & Nim s’est arrêté à cause d’une erreur du programme. Les scores enregistrés sont intacts : relancez-le pour continuer.
crash-log = Les détails sont dans { $path }
