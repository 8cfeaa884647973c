// What a Tic-tac-toe player chooses, sends and sees. Nothing in this game is secret.
#pragma once

#include "games/game.h"

namespace parlour::tictactoe {

struct Options
{
    bool ultimate = false;

    static void fields(auto &self, auto &&field) { field("ultimate", self.ultimate); }
};

struct Move
{
    /// See position.h.
    int cell = 0;

    static void fields(auto &self, auto &&field) { field("cell", self.cell, json::Required); }
};

struct View
{
    bool ultimate = false;
    Seat first = 0;
    Seat turn = 0;
    /// Each seat's mark, whoever goes first.
    QStringList seatMarks{"x", "o"};
    /// The cells played, in order.
    QList<int> played;
    /// A letter for each cell: x, o, or a full stop.
    QString marks;
    /// A letter for each board: x or o if won, - if drawn, + if it may be played in, or else a
    /// full stop.
    QString boards;
    /// The winner's three cells, or in Ultimate three boards.
    QList<int> line;

    static void fields(auto &self, auto &&field)
    {
        field("ultimate", self.ultimate);
        field("first", self.first);
        field("turn", self.turn);
        field("seatMarks", self.seatMarks);
        field("played", self.played);
        field("marks", self.marks);
        field("boards", self.boards);
        field("line", self.line);
    }
};

} // namespace parlour::tictactoe
