# yaml-language-server: $schema=../../../schemas/chapter.schema.json
number: 1
title: {de: Regeländerungen, en: Rule Changes}
text:
  - de: Hier steht alles, was seit dem Regelbuch Confrontation 3.0 geändert oder ergänzt wurde, Confrontation 3.5 eingeschlossen.
    en: This is everything changed or added since the Confrontation 3.0 rulebook, including Confrontation 3.5.
  - missing:
      de: Was die Quelle nur mit einer Seitenzahl nennt, steht im Regelbuch und fehlt in dieser Ausgabe.
      en: Whatever the source cites only by page is in the rulebook and is not part of this edition.

figures:
  counter_attack_margin: 2
  sequence_penalty: 1
  sequence_penalty_before: 2
  sight_angle: 180
  partial_cover: 1
  full_cover: 2
  moving_in_cover: 2
  small_target: 1
  large_target: -1
  medium_range_difficulty: 7
  assault_fire_difficulty: 4
  assault_fire_usual_difficulty: 7
  rally_difficulty: 8
  free_spells: 1
  free_miracles: 1
  priest_miracles_per_aspect: 2
  elemental_summoner_rank: 2

rules:
  aktivierungsfolge:
    title: {de: Aktivierungsfolge, en: Activation order}
    changes_page: 27
    text:
      de: Zur Wahl stehen drei Aktivierungsfolgen. Bei jeder gelten die Regeln für Reservekarten.
      en: There are three activation orders to choose from. The rules for reserve cards apply to each.
    rules:
      general:
        title: {de: General, en: General}
        text:
          - de: Die Aktivierungsfolge des Regelbuchs (S. 27).
            en: The rulebook's own activation order (p. 27).
          - missing:
              de: Die Quelle beschreibt sie nicht, sondern verweist nur auf das Regelbuch.
              en: The source does not describe it and only points to the rulebook.
      marodeur:
        title: {de: Marodeur, en: Marauder}
        text:
          de: |
            Mischt eure Karten zu **einem gemeinsamen Stapel** und zieht abwechselnd davon.

            - Ziehst du eine eigene Karte, darfst du sie in Reserve legen.
            - Ziehst du eine Karte des Gegners, muss sie gespielt werden.
          en: |
            Shuffle your cards into **one shared pile** and take turns drawing from it.

            - If you draw a card of your own, you may put it in reserve.
            - If you draw one of your opponent's cards, it must be played.
      guerilla:
        title: {de: Guerilla, en: Guerrilla}
        text:
          de: |
            Mischt die Karten aller Spieler zusammen und teilt sie aus. Jeder hat so eine **gemischte Hand**.

            - Ungerade Kartenzahl: Wer den Taktikwurf gewonnen hat, bekommt die letzte Karte und muss anfangen.
            - Gerade Kartenzahl: Wer den Taktikwurf gewonnen hat, entscheidet, wer anfängt.
            - Bist du am Zug, wählst du eine beliebige Karte deiner Hand. Eine eigene Figur aktivierst du selbst, eine gegnerische muss der Gegner aktivieren.
            - Wem die Karte gehört, der darf sie in Reserve legen, solange er noch Reserveoptionen hat. Wer sie ausgespielt hat, spielt keine Rolle.
          en: |
            Shuffle all players' cards together and deal them out, so that everyone has a **mixed hand**.

            - Odd number of cards: the winner of the tactical roll gets the last card and must start.
            - Even number of cards: the winner of the tactical roll decides who starts.
            - On your turn, choose any card in your hand. You activate a figure of your own; your opponent must activate one of theirs.
            - The card's owner may put it in reserve as long as they have reserve options left, no matter who played it.

  nahkampf:
    title: {de: Nahkampf, en: Close combat}
    rules:
      angriffswucht:
        title: {de: Angriffswucht/X, en: Charging Strength/X}
        replaces_page: 131
        text:
          de: |
            *Passive Fähigkeit.* Bei einem [[sturmangriff|Sturmangriff]] hat der Kämpfer [[staerke|STÄ]] X statt seiner eigenen, bis sein erster Kampf dieser Runde vorbei ist.

            - Modifikatoren auf die STÄ verändern den neuen Wert.
            - Bei einem [[meisterschlag|Meisterschlag]] wirkt die Fähigkeit nicht.
          en: |
            *Passive ability.* When the fighter [[sturmangriff|charges]], it has [[staerke|STR]] X instead of its own until its first combat of that round is over.

            - Modifiers to STR apply to the new value.
            - The ability has no effect on a [[meisterschlag|master strike]].
      beidhaendig:
        title: {de: Beidhändig, en: Ambidextrous}
        replaces_page: 132
        text:
          de: |
            *Passive Fähigkeit.* Jede gelungene Verteidigung bringt dem Kämpfer einen weiteren Angriffswürfel. Eine Ansage ist nicht nötig.

            - Der Würfel kommt zu seinen Angriffswürfeln im laufenden Kampf und verfällt, wenn dieser endet.
            - Beherrscht der Kämpfer den Meisterschlag, darf er den Würfel dafür mit anderen Angriffswürfeln zusammenlegen.
            - Misslingt die Angriffsprobe des Gegners automatisch, musst du wählen: den Verteidigungswürfel behalten oder ihn ohne Probe gegen einen Angriffswürfel tauschen.
          en: |
            *Passive ability.* Each successful defence gives the fighter one more attack die. No announcement is needed.

            - The die joins the fighter's attack dice for the current combat and is lost when that ends.
            - If the fighter is capable of a master strike, it may combine the die with other attack dice to make one.
            - If the enemy's attack test fails automatically, you must choose: keep the defence die, or trade it for an attack die without a test.
      gegenangriff:
        title: {de: Gegenangriff, en: Counter-attack}
        replaces_page: 134
        text:
          - de: |
              *Aktive Fähigkeit.* Übertrifft das Endergebnis einer gelungenen Verteidigung das des parierten Angriffs um mindestens {counter_attack_margin}, bekommt der Kämpfer jedes Mal einen weiteren Angriffswürfel. **Eine Ansage ist nicht nötig.**

              - Gelingt die Verteidigung knapper, zählt sie trotzdem als gelungen.
              - Der Würfel kommt zu seinen Angriffswürfeln im laufenden Kampf und verfällt, wenn dieser endet.
              - Beherrscht der Kämpfer den Meisterschlag, darf er den Würfel dafür mit anderen Angriffswürfeln zusammenlegen.
              - Misslingt die Angriffsprobe des Gegners automatisch, musst du wählen: den Verteidigungswürfel behalten oder ihn ohne Probe gegen einen Angriffswürfel tauschen.
            en: |
              *Active ability.* Each time the final result of a successful defence beats that of the parried attack by at least {counter_attack_margin}, the fighter gets one more attack die. **No announcement is needed.**

              - A defence that succeeds by less still counts as a success.
              - The die joins the fighter's attack dice for the current combat and is lost when that ends.
              - If the fighter is capable of a master strike, it may combine the die with other attack dice to make one.
              - If the enemy's attack test fails automatically, you must choose: keep the defence die, or trade it for an attack die without a test.
          - ruling:
              title: {de: Gegenangriff ohne Beidhändig, en: Counter-attack without Ambidextrous}
              source:
                de: Die Wahl nach einem automatischen Misserfolg trifft dort der Spieler des „beidhändigen“ Kämpfers.
                en: The choice after an automatic failure is given to the player of the “ambidextrous” fighter.
              decision:
                de: Die Wahl gilt für den Kämpfer mit Gegenangriff. Beidhändig braucht er dazu nicht.
                en: The choice applies to the fighter with Counter-attack, even without Ambidextrous.
              reason:
                de: Der Absatz gleicht dem bei Beidhändig Wort für Wort; das Wort ist offenbar beim Übernehmen stehen geblieben.
                en: The paragraph matches the one under Ambidextrous word for word; the word was evidently left in when it was copied.
      schlagfolge:
        title: {de: Schlagfolge/X, en: Sequence/X}
        changes_page: 142
        text:
          de: >-
            *Aktive Fähigkeit.* Je Zusatzwürfel aus Schlagfolge sinken [[angriff|ANG]] und [[verteidigung|VER]] des Kämpfers nur um
            {sequence_penalty} statt um {sequence_penalty_before}. Alles Übrige bleibt wie im Regelbuch.
          en: >-
            *Active ability.* Each extra die from Sequence lowers the fighter's [[angriff|ATT]] and [[verteidigung|DEF]] by only {sequence_penalty}
            instead of {sequence_penalty_before}. Everything else stays as in the rulebook.
      zaeh:
        title: {de: Zäh, en: Fierce}
        replaces_page: 145
        text:
          de: |
            *Passive Fähigkeit.* Wird der Kämpfer tödlich verletzt, kommt er erst am Ende der laufenden Phase als Verlust vom Feld. So lange gilt:

            - Er ist kritisch verletzt.
            - Er macht keine [[nachsetzbewegung|Nachsetzbewegung]].
            - Hingabe und Märtyrer kann er nicht einsetzen.
            - Er lässt sich weder heilen noch opfern.
          en: |
            *Passive ability.* If the fighter takes a fatal wound, it is not removed as a loss until the end of the current phase. Until then:

            - It is critically wounded.
            - It makes no [[nachsetzbewegung|pursuit movement]].
            - It cannot use Devotion or Martyr.
            - It can be neither healed nor sacrificed.

  sichtlinie-und-fernkampf:
    title: {de: Sichtlinie und Fernkampf, en: Line of sight and shooting}
    replaces_page: 23-24
    text:
      de: Dieser Abschnitt ersetzt auch die entsprechenden Regeln aus Confrontation 3.5.
      en: This section also replaces the corresponding rules of Confrontation 3.5.
    rules:
      sichtbereich:
        title: {de: Sichtbereich, en: Field of vision}
        text:
          - de: >-
              Eine Figur überblickt {sight_angle} Grad in Blickrichtung, gemessen an der Mitte ihrer Base. Die Vorderkante
              der Base spielt keine Rolle mehr.
            en: >-
              A figure sees {sight_angle} degrees in the direction it faces, measured at the centre of its base. The front
              edge of the base no longer matters.
          - picture:
              file: {de: pictures/sichtbereich.svg, en: pictures/field-of-vision.svg}
              caption:
                de: >-
                  Skizze dieser Ausgabe: Der Sichtbereich von A beginnt an der Mitte der Base, nicht an ihrer
                  Vorderkante.
                en: >-
                  Diagram by this edition: A's field of vision starts at the centre of the base, not at its front edge.
              description:
                de: >-
                  Eine Base von oben. Eine Linie läuft quer zur Blickrichtung durch die Basenmitte. Alles vor dieser
                  Linie gehört zum Sichtbereich, alles dahinter nicht.
                en: >-
                  A base from above. A line runs through the centre of the base, at right angles to the direction that
                  the figure faces. Everything in front of this line is in the field of vision, and everything behind it
                  is not.
      sichtlinie:
        title: {de: Sichtlinie, en: Line of sight}
        text:
          - de: |
              Ziehe eine Linie von der Basenmitte deiner Figur zu irgendeinem Punkt der anderen Base. Sichtlinie besteht in jedem dieser Fälle:

              - Kein Hindernis kreuzt die Linie.
              - Das Hindernis auf der Linie ist kleiner als wenigstens eine der beiden Figuren.
              - Die beiden Figuren stehen in Basenkontakt.
            en: |
              Draw a line from the centre of your figure's base to any point of the other base. There is line of sight in each of these cases:

              - No obstacle crosses the line.
              - The obstacle on the line is smaller than at least one of the two figures.
              - The two figures are in base contact.
          - picture:
              file: {de: pictures/sichtlinie.svg, en: pictures/line-of-sight.svg}
              caption:
                de: >-
                  Skizze dieser Ausgabe: Sieht A die Figur B? Die Linie beginnt immer in der Basenmitte von A.
                en: >-
                  Diagram by this edition: can A see figure B? The line always starts at the centre of A's base.
              description:
                de: >-
                  Drei Fälle. Von oben: Eine Linie führt am Hindernis vorbei zu einer Ecke der Base von B, also besteht
                  Sichtlinie. Von oben: Ein Hindernis, das mindestens so groß ist wie beide Figuren, kreuzt jede Linie,
                  also besteht keine Sichtlinie. Von der Seite: Das Hindernis ist kleiner als B, also besteht
                  Sichtlinie.
                en: >-
                  Three cases. From above: a line passes the obstacle and reaches a corner of B's base, so there is line
                  of sight. From above: an obstacle that is at least as large as both figures crosses every line, so
                  there is no line of sight. From the side: the obstacle is smaller than B, so there is line of sight.
      deckung:
        title: {de: "Deckung: Teildeckung und Volldeckung", en: "Cover: partial and full cover"}
        text:
          - de: |
              Schießen darf nur, wer eine [[sichtlinie|Sichtlinie]] hat. Über die Deckung entscheidet die Linie **von Basenmitte zu Basenmitte**:

              - **Freie Schusslinie:** Kein Hindernis kreuzt die Linie. Die [[fernkampf|FER]]-Probe wird nicht erschwert.
              - **[[teildeckung|Teildeckung]]:** Ein Hindernis kreuzt die Linie. Die FER-Probe ist um +{partial_cover} erschwert.
              - **[[volldeckung|Volldeckung]]:** Das Ziel berührt außerdem mit seiner Base das Geländeteil, das die Linie kreuzt. Die FER-Probe ist um +{full_cover} erschwert.
            en: |
              Shooting requires [[sichtlinie|line of sight]]. Cover is decided by the line **from base centre to base centre**:

              - **Clear shot:** no obstacle crosses the line. The [[fernkampf|AIM]] test is no harder.
              - **[[teildeckung|Partial cover]]:** an obstacle crosses the line. The AIM test is harder by +{partial_cover}.
              - **[[volldeckung|Full cover]]:** the target is also in base contact with the terrain piece that crosses the line. The AIM test is harder by +{full_cover}.
          - picture:
              file: {de: pictures/deckung.svg, en: pictures/cover.svg}
              caption:
                de: >-
                  Skizze dieser Ausgabe: Schütze A zielt auf B. Es zählt die Linie zwischen den beiden Basenmitten.
                en: >-
                  Diagram by this edition: marksman A aims at B. What counts is the line between the two base centres.
              description:
                de: >-
                  Drei Fälle von oben. Freie Schusslinie: Das Hindernis liegt neben der Linie. Teildeckung: Das
                  Hindernis kreuzt die Linie, berührt das Ziel aber nicht. Volldeckung: Ein Geländeteil kreuzt die Linie
                  und berührt die Base des Ziels. In allen drei Fällen bleibt ein Teil der Base des Ziels sichtbar.
                en: >-
                  Three cases from above. Clear shot: the obstacle lies beside the line. Partial cover: the obstacle
                  crosses the line but does not touch the target. Full cover: a terrain piece crosses the line and
                  touches the target's base. In all three cases, part of the target's base stays visible.
          - ruling:
              title: {de: Volldeckung nur durch Gelände, en: Full cover from terrain only}
              source:
                de: >-
                  In Abschnitt 1.3 gibt jedes Hindernis Volldeckung, in Abschnitt 3.10 nur Gelände. Eine Mauer gibt dort
                  +{sight_penalty} und „noch +{full_cover}“, wenn man ganz an ihr steht.
                en: >-
                  In section 1.3 any obstacle gives full cover, in section 3.10 only terrain does. A wall there gives
                  +{sight_penalty}, and “a further +{full_cover}” when standing right at it.
              decision:
                de: >-
                  Nur [[gelaende|Gelände]] gibt Volldeckung, eine Figur höchstens Teildeckung. Volldeckung ersetzt die
                  Teildeckung; auch direkt hinter einer Mauer sind es also insgesamt +{full_cover}.
                en: >-
                  Only [[gelaende|terrain]] gives full cover; a figure gives partial cover at most. Full cover replaces
                  partial cover, so even right behind a wall it is +{full_cover} in all.
              reason:
                de: Abschnitt 3.10 ist der genauere, und das Beispiel der Quelle rechnet für Gelände nur +{full_cover}.
                en: Section 3.10 is the more specific, and the source's example counts only +{full_cover} for terrain.
      fernkampffaehigkeiten:
        title: {de: Fähigkeiten aller Fernkämpfer, en: Abilities of all marksmen}
        text:
          de: >-
            Zum Rang jedes Fernkämpfers gehören [[angreifen-und-schiessen|Angreifen & Schießen]] (S. 131) und
            [[zielsicher|Zielsicher]] (S. 145); nur [[artillerie|Artillerie]] hat sie nicht. Steht eine der beiden Fähigkeiten auf
            seiner [[referenzkarte|Referenzkarte]], bringt sie ihm zusätzliche Vorteile.
          en: >-
            Every marksman's rank includes [[angreifen-und-schiessen|Assault Fire]] (p. 131) and [[zielsicher|Aiming]]
            (p. 145); only [[artillerie|artillery]] lacks them. If either ability is printed on his [[referenzkarte|reference card]],
            it gives him further advantages.
      angreifen-und-schiessen:
        title: {de: Angreifen & Schießen, en: Assault Fire}
        changes_page: 131
        text:
          de: |
            Die Schwierigkeit sinkt von {assault_fire_usual_difficulty} auf **{assault_fire_difficulty}** für:

            - Fernkämpfer, auf deren Referenzkarte die Fähigkeit steht,
            - [[persoenlichkeit|Persönlichkeiten]], die einen FER-Wert haben.
          en: |
            The difficulty drops from {assault_fire_usual_difficulty} to **{assault_fire_difficulty}** for:

            - marksmen whose reference card lists the ability,
            - [[persoenlichkeit|characters]] who have an AIM value.
      zielsicher:
        title: {de: Zielsicher, en: Aiming}
        changes_page: 145
        text:
          de: |
            - Wer Zielsicher nutzt, muss dafür nicht alle anderen Aktionen aufgeben, wenn er ein Fernkämpfer mit der Fähigkeit auf der Referenzkarte ist oder eine Persönlichkeit mit FER-Wert.
            - Zielsicher und [[angreifen-und-schiessen|Angreifen & Schießen]] lassen sich nicht zugleich nutzen.
            - Der Bonus ist höchstens so hoch wie der aufgedruckte FER-Wert.
          en: |
            - A marksman with the ability on his reference card, or a character with an AIM value, need not give up all
              other actions to use Aiming.
            - Aiming and [[angreifen-und-schiessen|Assault Fire]] cannot be used at the same time.
            - The bonus is at most the printed AIM value.
      bewegung-in-deckung:
        title: {de: Bewegung in Deckung, en: Moving under cover}
        changes_page: 32
        text:
          de: |
            - In Deckung bewegt sich ein Kämpfer bis zu seiner vollen [[bewegung|BEW]] in cm, nicht mehr nur bis zur halben.
            - Das ist eine ausschließende Aktion.
            - Bis er wieder aktiviert wird, sind Schüsse auf ihn um +{moving_in_cover} erschwert.
          en: |
            - Under cover a fighter moves up to its full [[bewegung|MOV]] in cm, no longer just half.
            - This is an exclusive action.
            - Until its next activation, shots at it are harder by +{moving_in_cover}.
      kleine-ziele:
        title: {de: Kleine Ziele, en: Small targets}
        text:
          de: Jeder Kämpfer kleiner Größe hat Ziel/+{small_target}. Das gilt kumulativ.
          en: Every fighter of small size has Target/+{small_target}. This is cumulative.
      schwierigkeit-eines-schusses:
        title: {de: Schwierigkeit eines Schusses, en: Difficulty of a shot}
        text:
          - de: Alle Modifikatoren des Ziels werden zur Grundschwierigkeit addiert.
            en: All of the target's modifiers are added to the base difficulty.
          - missing:
              de: >-
                Die Grundschwierigkeiten stehen im Regelbuch. Die Quelle nennt von seinen Werten nur die mittlere
                Reichweite ({medium_range_difficulty}) und das große Ziel ({large_target}). Schlage die übrigen Werte
                nach und gib sie im Rechner ein.
              en: >-
                The base difficulties are in the rulebook. Of its values, the source gives only medium range
                ({medium_range_difficulty}) and a large target ({large_target}). Look up the other values and enter them
                in the calculator.
          - calculation: schussschwierigkeit

  kriegsmaschinen:
    title: {de: Kriegsmaschinen, en: War machines}
    rules:
      kriegsmaschinen-definition:
        title: {de: Was als Kriegsmaschine gilt, en: What counts as a war machine}
        changes_page: 115
        text:
          - de: |
              Statt des ersten Absatzes dieser Regelbuchseite gilt:

              - Kriegsmaschine ist jede Figur, die eines von zwei bestimmten Symbolen trägt.
              - Wer Artillerie im Rang stehen hat (Durchschlag wie Zone), kann weder [[zielsicher|Zielsicher]] noch [[angreifen-und-schiessen|Angreifen & Schießen]] nutzen.
            en: |
              In place of the first paragraph on that rulebook page:

              - Any figure that bears one of two particular symbols is a war machine.
              - A figure with artillery in its rank (perforating or zone) can use neither [[zielsicher|Aiming]] nor [[angreifen-und-schiessen|Assault Fire]].
          - missing:
              de: Die beiden Symbole sind in der Quelle verloren gegangen.
              en: The source has lost the two symbols.
      gezielter-schuss:
        title: {de: Gezielter Schuss, en: Aimed shot}
        replaces_page: 119
        text:
          - de: |
              1. **Ziel wählen.** Der Artillerieschütze braucht eine [[sichtlinie|Sichtlinie]] zu dieser Figur.
              2. **Flugweite ansagen.** Zur Wahl stehen nur die Grenzen seiner Reichweiten, bei 20-40-60 also 20 cm (kurz), 40 cm (mittel) oder 60 cm (weit). Wie weit das Ziel entfernt ist, spielt keine Rolle.
              3. **Schwierigkeit bestimmen.** Die angesagte Weite gibt die Grundschwierigkeit; dazu kommen die Modifikatoren des gewählten Ziels.
              4. **[[flugbahn|Flugbahn]] ziehen.** Sie läuft gerade von der Basenmitte des Schützen durch irgendeinen Punkt der Base des Ziels, bis die angesagte Weite erreicht ist.
              5. **Treffer würfeln.** Für jede Figur auf der Flugbahn gibt es eine FER-Probe, immer mit derselben Schwierigkeit.
              6. **Schaden würfeln.** Wird die vorderste Figur der Flugbahn getroffen, erleidet sie einen [[schadenswurf|Schadenswurf]] mit der vollen STÄ der Waffe. Für jede weitere getroffene Figur gilt die halbe STÄ, aufgerundet. Schwere Artillerie trifft alle mit voller STÄ.
            en: |
              1. **Choose a target.** The artillery gunner needs [[sichtlinie|line of sight]] to that figure.
              2. **Announce the distance.** Only the limits of his ranges can be chosen: with 20-40-60, that is 20 cm (short), 40 cm (medium) or 60 cm (long). How far away the target is does not matter.
              3. **Find the difficulty.** The announced distance gives the base difficulty; add the modifiers of the chosen target.
              4. **Trace the [[flugbahn|trajectory]].** It runs straight from the centre of the gunner's base through any point of the target's base, up to the announced distance.
              5. **Roll to hit.** Make an AIM test for each figure on the trajectory, always at the same difficulty.
              6. **Roll for damage.** If the first figure on the trajectory is hit, it takes a [[schadenswurf|damage roll]] at the weapon's full STR. Every further figure hit takes one at half STR, rounded up. Heavy artillery hits them all at full STR.
          - calculation: artillerie
      flugbahn:
        title: {de: Flugbahn des Geschosses, en: The projectile's trajectory}
        text:
          de: |
            - Steht eine getroffene Figur im Nahkampf, entscheidet wie üblich ein Verteilungswurf, wen es trifft. Die Flugbahn bleibt dieselbe.
            - An einem Hindernis, das sich weder beschädigen noch verletzen lässt, endet der Flug. Ist es kleiner als Schütze und Ziel, etwa eine halbhohe Mauer, fliegt das Geschoss weiter.
            - Auch eine kleine Figur, die auf der Flugbahn zwischen zwei großen steht, wird getroffen.
            - Getroffen wird nur, wer auf derselben [[hoehenstufe|Höhenstufe]] ist wie das Ziel, ganz gleich, auf welchem Gelände der Schütze steht.
          en: |
            - If a figure that is hit is in close combat, the usual distribution roll decides who takes the hit. The trajectory stays the same.
            - The flight ends at an obstacle that can be neither damaged nor wounded. If that is smaller than both gunner and target, a half-height wall for instance, the projectile flies on.
            - A small figure on the trajectory between two large ones is hit too.
            - Only figures at the target's [[hoehenstufe|altitude level]] are hit, whatever terrain the gunner stands on.

  furcht:
    title: {de: Furcht und ihre Auswirkungen, en: Fear and its effects}
    rules:
      sammeln:
        title: {de: Sammeln, en: Rallying}
        replaces_page: 62
        text:
          de: |
            Jeder Kämpfer in [[panik|Panik]] muss zu Beginn jeder Runde in der [[strategiephase|Strategiephase]] eine Sammeln-Probe ablegen, nach Wahl auf **[[mut|MUT]] {rally_difficulty} oder [[disziplin|DIS]] {rally_difficulty}**.

            - Berührt er eine furchteinflößende Figur, misslingt die Probe automatisch.
            - **Misslungen:** Er bleibt in Panik.
            - **Gelungen:** Die Panik endet, und er handelt ab sofort wieder normal. Immun wird er dadurch nicht.
          en: |
            Every fighter in [[panik|rout]] must take a rally test in the [[strategiephase|strategy phase]] at the start of each round, on **[[mut|COU]] {rally_difficulty} or [[disziplin|DIS]] {rally_difficulty}** as you choose.

            - If it is in contact with a fear-inspiring figure, the test fails automatically.
            - **Failed:** it stays in rout.
            - **Passed:** the rout ends, and from now on it acts normally again. This does not make it immune.

  magier-und-priester:
    title: {de: Magier und Priester, en: Magicians and priests}
    rules:
      verletzungsabzuege:
        title: {de: Verletzungsabzüge, en: Wound penalties}
        text:
          de: >-
            Verletzungsabzüge (S. 23) gelten für die Zauber- und Wunderproben reiner Magier und Priester, nicht aber für
            die von Kriegsmagiern und Kriegspriestern.
          en: >-
            Wound penalties (p. 23) apply to the spell and miracle tests of pure magicians and priests, but not to those
            of warrior-mages and warrior-priests.
      kosten-der-zauber:
        title: {de: Zauberkosten, en: Cost of spells}
        text:
          - de: >-
              Der erste Zauber eines Magiers ist kostenlos. Jeder weitere kostet beim Zusammenstellen der Armee so viele
              [[armeepunkte|AP]], wie der [[machtwert|Machtwert]] des Magiers beträgt.
            en: >-
              A magician's first spell is free. When the army is built, each further one costs as many
              [[armeepunkte|AP]] as the magician's [[machtwert|Power]].
          - calculation: zauberkosten
      kosten-der-wunder:
        title: {de: Wunderkosten, en: Cost of miracles}
        text:
          - de: >-
              Das erste Wunder eines Priesters ist kostenlos. Jedes weitere kostet beim Zusammenstellen der Armee so
              viele AP, wie die [[aspekte|Aspekte]] des Priesters zusammen ergeben.
            en: >-
              A priest's first miracle is free. When the army is built, each further one costs as many AP as the
              priest's [[aspekte|aspects]] add up to.
          - calculation: wunderkosten
      anzahl-der-wunder:
        title: {de: Anzahl der Wunder, en: Number of miracles}
        text:
          - de: |
              - **Kriegspriester:** Ihre normalen Aspekte begrenzen die Zahl der Wunder.
              - **Priester:** Die Grenze ist die Summe ihrer Aspekte × {priest_miracles_per_aspect}.
            en: |
              - **Warrior-priests:** their normal aspects limit the number of miracles.
              - **Priests:** the limit is the sum of their aspects × {priest_miracles_per_aspect}.
          - ruling:
              title: {de: Wunder eines Kriegspriesters, en: A warrior-priest's miracles}
              source:
                de: Wie viele Wunder die „normalen Aspekte“ erlauben, steht dort nicht.
                en: It does not say how many miracles the “normal aspects” allow.
              decision:
                de: Ein Kriegspriester hat höchstens so viele Wunder, wie seine Aspekte zusammen ergeben.
                en: A warrior-priest has at most as many miracles as his aspects add up to.
              reason:
                de: Die „doppelten“ Aspekte der Priester erklärt die Quelle als Summe × {priest_miracles_per_aspect}; die normalen sind dann die einfache Summe.
                en: The source explains the priests' “double” aspects as the sum × {priest_miracles_per_aspect}; the normal ones are then the plain sum.
      geaenderte-zauber:
        title: {de: Geänderte Zauber, en: Changed spells}
        rules:
          inneres-chaos:
            title: {de: Inneres Chaos, en: Inner Chaos}
            text:
              de: Der Zauber ist nur einmal je Runde erlaubt.
              en: The spell is allowed only once per round.
          himmlische-qual:
            title: {de: Himmlische Qual, en: Celestial Torment}
            text:
              de: Als Artilleriegeschoss abgefeuert, folgt der Zauber den Regeln für [[gezielter-schuss|Leichte Artillerie]].
              en: When fired as an artillery projectile, the spell follows the rules for [[gezielter-schuss|light artillery]].
          drachenbeschwoerung:
            title: {de: Drachenbeschwörung, en: Summoning of the Dragon}
            text:
              de: |
                - Der Drache erscheint auf der Höhenstufe, die der Magier beim Beschwören hat.
                - Je Runde darf der Drache wie üblich einmal die Höhe wechseln. Vom Boden aufsteigen und noch in dieser
                  Runde zum Sturzflug ansetzen kann er also nicht.
              en: |
                - The dragon appears at the altitude level the magician is at when summoning it.
                - As usual, the dragon may change altitude once per round. So it cannot take off from the ground and
                  dive in the same round.
          elementarbeschwoerungen:
            title: {de: Elementarbeschwörungen, en: Elemental summonings}
            text:
              - de: |
                  - Sie zählen alle als ein und derselbe Zauber, mit der Frequenz „einmalig“.
                  - Diese Zauber nutzen dürfen nur Magier von Rang {elemental_summoner_rank} bzw.
                    Kriegsmagier-Persönlichkeiten.
                en: |
                  - They all count as one and the same spell, with the frequency “unique”.
                  - Only magicians of rank {elemental_summoner_rank} or warrior-mage characters may use them.
              - ruling:
                  title: {de: Wer Elementare beschwören darf, en: Who may summon elementals}
                  source:
                    de: Ob „Rang {elemental_summoner_rank}“ und „Persönlichkeit“ jeweils für beide Arten von Magiern gelten, bleibt offen.
                    en: It is left open whether “rank {elemental_summoner_rank}” and “character” each apply to both kinds of magician.
                  decision:
                    de: Elementare beschwören darf jeder Magier oder Kriegsmagier ab Rang {elemental_summoner_rank} und jede Kriegsmagier-Persönlichkeit.
                    en: Any magician or warrior-mage of rank {elemental_summoner_rank} or higher may summon elementals, and so may any warrior-mage character.
                  reason:
                    de: Die Listenprüfung braucht eine Lesart. Diese weite verbietet nichts, was die Quelle erlauben könnte.
                    en: The list check needs one reading. This wide one bans nothing that the source might allow.
          na-goth:
            title: {de: Beschwörung des Na'Goth, en: Summoning of Na'Goth}
            text:
              de: Na'Goth darf nicht beschworen werden.
              en: Na'Goth may not be summoned.
          arkanum-der-magier:
            title: {de: "Arkanum I: Der Magier", en: "Arcanum I: The Magician"}
            text:
              de: Nur der Harlekin, zu dessen [[blister|Blister]] der Zauber gehört, darf ihn nutzen.
              en: Only the Harlequin whose [[blister|blister]] the spell comes in may use it.
      geaenderte-artefakte:
        title: {de: Geänderte Artefakte, en: Changed artefacts}
        rules:
          pruefung-der-loyalitaet:
            title: {de: Prüfung der Loyalität, en: Test of Loyalty}
            text:
              - de: >-
                  Zusatz zum Text des Artefakts: Erleidet einer der betroffenen Kämpfer einen Schadenswurf, darf sein
                  Spieler diesen an einen anderen Kämpfer im Wirkungsbereich weitergeben. **Ausgeschlossen ist, wer nur
                  noch dank [[zaeh|Zäh]] oder eines anderen Effekts auf dem Feld steht.**
                en: >-
                  Added to the artefact's text: if one of the fighters concerned takes a damage roll, his player may pass
                  it on to another fighter in the area of effect. **This cannot be a fighter who is still on the field
                  only thanks to [[zaeh|Fierce]] or another effect.**
              - missing:
                  de: Den übrigen Text des Artefakts, und damit welche Kämpfer betroffen sind, gibt die Quelle nicht wieder.
                  en: The source does not give the rest of the artefact's text, which says which fighters are concerned.
