game_lenght: duration
