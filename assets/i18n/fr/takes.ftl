# Un seul tas, avec une liste de prises permises, comme 1, 3, 4.

flag-takes-or-most = --takes et --max-take ne vont pas ensemble.
custom-takes = Prises permises
custom-take = Permettre d’en prendre { $count }
custom-takes-how = Touche des nombres pour choisir, par exemple 1, 3 et 4.
shape-losing-number = il en reste { $stones }, un nombre perdant comme { $below }
shape-winning-number = il en reste { $stones }, et un coup peut en laisser { $next }, un nombre perdant
coach-pattern = Pour gagner, laisse un nombre perdant : { $numbers }.
pattern-repeats = { $start ->
        [0] Le motif se répète de { $period } en { $period }.
       *[other] À partir de { $start }, le motif se répète de { $period } en { $period }.
    }
pattern-losing = Nombres perdants : { $numbers }
help-pattern-secret =
    Pars de la fin : si tu en laisses { $goal }, tu as gagné. { $goal } est donc un nombre perdant pour l’autre joueur.
    Remonte ensuite. Un nombre est gagnant si un coup mène à un nombre perdant, et perdant sinon.
    Ici, les nombres perdants sont { $numbers }. { $repeats }
    Pour gagner, laisse toujours un nombre perdant.
pattern-legend = Laisse un de ces nombres
