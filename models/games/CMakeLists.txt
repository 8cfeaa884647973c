add_library(parlour_games STATIC)
parlour_target(parlour_games HEADERS core
    SOURCES
        bot.h
        catalogue.cpp catalogue.h
        duel.h
        ending.cpp ending.h
        game.h
        match.cpp match.h
        rng.cpp rng.h
        rules.h
        setup.h
        viewmedia.cpp viewmedia.h

        typed/likeness.cpp typed/likeness.h
        typed/numbers.cpp typed/numbers.h
        typed/terms.cpp typed/terms.h

        chin/answers.cpp chin/answers.h
        chin/bot.cpp chin/bot.h
        chin/classic.cpp chin/classic.h
        chin/duel.cpp chin/duel.h
        chin/kind.cpp
        chin/question.cpp chin/question.h
        chin/race.cpp chin/race.h
        chin/racereport.cpp chin/racereport.h
        chin/view.h

        memory/bot.cpp memory/bot.h
        memory/kind.cpp
        memory/modes.cpp memory/modes.h
        memory/rules.cpp memory/rules.h
        memory/scoring.h
        memory/view.h

        quest/adventure.cpp quest/adventure.h
        quest/bot.cpp quest/bot.h
        quest/defaults.cpp quest/defaults.h
        quest/fate.cpp quest/fate.h
        quest/kind.cpp
        quest/maplayout.cpp quest/maplayout.h
        quest/narrator.cpp quest/narrator.h
        quest/rules.cpp quest/rules.h
        quest/view.h

        rps/habits.cpp rps/habits.h
        rps/kind.cpp
        rps/rules.cpp rps/rules.h
        rps/view.h

        tictactoe/kind.cpp
        tictactoe/position.cpp tictactoe/position.h
        tictactoe/rules.cpp tictactoe/rules.h
        tictactoe/strategies.cpp tictactoe/strategies.h
        tictactoe/view.h
    PUBLIC parlour_packs
)
