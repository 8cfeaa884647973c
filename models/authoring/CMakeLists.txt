add_library(parlour_authoring STATIC)
parlour_target(parlour_authoring HEADERS core
    SOURCES
        builtinpacks.cpp builtinpacks.h
        campaignchecks.cpp campaignchecks.h
        checker.cpp checker.h
        csvwriter.cpp csvwriter.h
        document.cpp document.h
        drafts.cpp drafts.h
        explorer.cpp explorer.h
        findings.h
        packfile.cpp packfile.h
        pictures.cpp pictures.h
        source.cpp source.h
        zip.cpp

        import/conversion.h import/pictureconversion.cpp import/soundconversion.cpp
        import/csv.cpp import/csv.h
        import/gathering.cpp import/gathering.h
        import/h5preader.cpp
        import/importer.cpp import/importer.h
        import/looseobject.h
        import/picturereader.cpp
        import/questreader.cpp
        import/questrules.cpp import/questrules.h
        import/quizsheet.cpp import/quizsheet.h
        import/quiztext.cpp import/quiztext.h
        import/readers.h
        import/report.h
        import/safesvg.cpp import/safesvg.h
        import/script.cpp import/script.h
        import/sheetlayout.cpp import/sheetlayout.h
        import/sheetreader.cpp
        import/sheetrow.cpp import/sheetrow.h
        import/text.cpp import/text.h
        import/tokens.cpp import/tokens.h

        kinds/campaign.cpp
        kinds/deck.cpp
        kinds/faces.cpp
        kinds/kindtools.cpp kinds/kindtools.h
        kinds/quiz.cpp
    PUBLIC parlour_games Qt6::Gui
    PRIVATE parlour_built_in_packs PkgConfig::sndfile PkgConfig::zip Qt6::Svg
)
