<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>ChinInfo</name>
    <message numerus="yes">
        <source>How fast? %n round(s)</source>
        <translation>
            <numerusform>How fast? %n round</numerusform>
            <numerusform>How fast? %n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyChip</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EveryonePage</name>
    <message numerus="yes">
        <source>%1 of %n pair(s)</source>
        <translation>
            <numerusform>%1 of %n pair</numerusform>
            <numerusform>%1 of %n pairs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FamilyTable</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostedPage</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MemoryLobby</name>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <translation>
            <numerusform>%n pair ahead</numerusform>
            <numerusform>%n pairs ahead</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>A run of %n day</numerusform>
            <numerusform>A run of %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrong cards turn back after %n second(s)</source>
        <translation>
            <numerusform>Wrong cards turn back after %n second</numerusform>
            <numerusform>Wrong cards turn back after %n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MemoryPage</name>
    <message numerus="yes">
        <source>%1 of %n pair(s)</source>
        <translation>
            <numerusform>%1 of %n pair</numerusform>
            <numerusform>%1 of %n pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>flip(s)</source>
        <translation>
            <numerusform>flip</numerusform>
            <numerusform>flips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NamesButton</name>
    <message numerus="yes">
        <source>%n name(s) to approve</source>
        <translation>
            <numerusform>%n name to approve</numerusform>
            <numerusform>%n names to approve</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewBadges</name>
    <message numerus="yes">
        <source>New badge(s): %1</source>
        <translation>
            <numerusform>New badge: %1</numerusform>
            <numerusform>New badges: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QuizInfo</name>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to type</source>
        <translation>
            <numerusform>%n to type</numerusform>
            <numerusform>%n to type</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QuizLobby</name>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoomOptions</name>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n team</numerusform>
            <numerusform>%n teams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Guests may play alone: %n pack(s)</source>
        <translation>
            <numerusform>Guests may play alone: %n pack</numerusform>
            <numerusform>Guests may play alone: %n packs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message numerus="yes">
        <source>Waiting for %n more player(s)…</source>
        <translation>
            <numerusform>Waiting for one more player…</numerusform>
            <numerusform>Waiting for %n more players…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) so far</source>
        <translation>
            <numerusform>One player so far</numerusform>
            <numerusform>%n players so far</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RpsPage</name>
    <message numerus="yes">
        <source>First to %n win(s)</source>
        <translation>
            <numerusform>First to %n win</numerusform>
            <numerusform>First to %n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message numerus="yes">
        <source>New names stay for %n day(s)</source>
        <translation>
            <numerusform>New names stay for %n day</numerusform>
            <numerusform>New names stay for %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatsPage</name>
    <message numerus="yes">
        <source>You have won %n game(s)</source>
        <translation>
            <numerusform>You have won %n game</numerusform>
            <numerusform>You have won %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have played %n game(s) to the end</source>
        <translation>
            <numerusform>You have played %n game to the end</numerusform>
            <numerusform>You have played %n games to the end</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UsagePage</name>
    <message numerus="yes">
        <source>play(s)</source>
        <translation>
            <numerusform>play</numerusform>
            <numerusform>plays</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>played to the end</source>
        <translation>
            <numerusform>played to the end</numerusform>
            <numerusform>played to the end</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>minute(s)</source>
        <translation>
            <numerusform>minute</numerusform>
            <numerusform>minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>visit(s)</source>
        <translation>
            <numerusform>visit</numerusform>
            <numerusform>visits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::MemoryModes</name>
    <message numerus="yes">
        <source>%n-second peek</source>
        <translation>
            <numerusform>%n-second peek</numerusform>
            <numerusform>%n-second peek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flip(s)</source>
        <translation>
            <numerusform>%n flip</numerusform>
            <numerusform>%n flips</numerusform>
        </translation>
    </message>
</context>
</TS>
