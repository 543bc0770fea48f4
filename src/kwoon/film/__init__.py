"""Film mode: Kwoon's own solo and team game, played on the Kung Fu Heroes duel."""
