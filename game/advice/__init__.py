"""Help for a player: fair hints, the all-seeing coach, and the choice of deals."""
