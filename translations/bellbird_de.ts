<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>bellbird::JobRow</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
</context>
<context>
    <name>bellbird::LearningCurves</name>
    <message>
        <source>Dictionary learning</source>
        <translation>Wörterbuchlernen</translation>
    </message>
    <message>
        <source>Reconstruction error (RMSE)</source>
        <translation>Rekonstruktionsfehler (RMSE)</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteration</translation>
    </message>
    <message>
        <source>%1, iteration %2: %3</source>
        <translation>%1, Iteration %2: %3</translation>
    </message>
</context>
<context>
    <name>bellbird::MapPlot</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>bellbird::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>bellbird::ParameterEditor</name>
    <message>
        <source>On the command line: %1</source>
        <translation>In der Befehlszeile: %1</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
</context>
<context>
    <name>bellbird::PianoRoll</name>
    <message>
        <source>Piano roll</source>
        <translation>Pianorolle</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Tonhöhe</translation>
    </message>
    <message>
        <source>chord %1</source>
        <translation>Akkord %1</translation>
    </message>
</context>
<context>
    <name>bellbird::Plot</name>
    <message>
        <source>Plus and minus zoom, the arrow keys pan, and Home shows all. Shift and the arrow keys move a cursor, and Enter clicks there.</source>
        <translation>Plus und Minus zoomen, die Pfeiltasten verschieben, und Pos1 zeigt alles. Umschalt und die Pfeiltasten bewegen einen Cursor, und die Eingabetaste klickt dort.</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles anzeigen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
</context>
<context>
    <name>bellbird::SonogramPlot</name>
    <message>
        <source>Spectrogram</source>
        <translation>Spektrogramm</translation>
    </message>
    <message>
        <source>Constant-Q transform</source>
        <translation>Constant-Q-Transformation</translation>
    </message>
    <message>
        <source>Mel spectrogram</source>
        <translation>Mel-Spektrogramm</translation>
    </message>
    <message>
        <source>0 dBFS</source>
        <translation>0 dBFS</translation>
    </message>
    <message>
        <source>The level in decibels. A sine at full scale has 0.</source>
        <translation>Der Pegel in Dezibel. Ein voll ausgesteuerter Sinus hat 0.</translation>
    </message>
    <message>
        <source>Level (dBFS)</source>
        <translation>Pegel (dBFS)</translation>
    </message>
    <message>
        <source>Frequency (kHz)</source>
        <translation>Frequenz (kHz)</translation>
    </message>
    <message>
        <source>Frequency (Hz)</source>
        <translation>Frequenz (Hz)</translation>
    </message>
    <message>
        <source>%1, %L2 Hz: %L3 dB</source>
        <translation>%1, %L2 Hz: %L3 dB</translation>
    </message>
</context>
<context>
    <name>bellbird::SweepPlot</name>
    <message>
        <source>Accuracy over the sweep</source>
        <translation>Genauigkeit über die Messreihe</translation>
    </message>
    <message>
        <source>Per track</source>
        <translation>Je Titel</translation>
    </message>
    <message>
        <source>Per window</source>
        <translation>Je Fenster</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Genauigkeit (%)</translation>
    </message>
    <message>
        <source>Best, chosen on the test folds</source>
        <translation>Bester Punkt, anhand der Test-Folds gewählt</translation>
    </message>
</context>
<context>
    <name>bellbird::Table</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>Als LaTeX kopieren</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Als Markdown kopieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>bellbird::Text</name>
    <message>
        <source>its sample rate of %1 Hz is too low for music</source>
        <translation>die Abtastrate von %1 Hz ist für Musik zu niedrig</translation>
    </message>
    <message>
        <source>it holds samples that are not valid numbers</source>
        <translation>enthält Abtastwerte, die keine gültigen Zahlen sind</translation>
    </message>
    <message>
        <source>the length in its header is missing or too small; all %1 s of audio are used</source>
        <translation>die Länge im Header fehlt oder ist zu klein; die gesamten %1 s Audio werden verwendet</translation>
    </message>
    <message>
        <source>longer than the limit of %1 hours</source>
        <translation>länger als die Obergrenze von %1 Stunden</translation>
    </message>
    <message>
        <source>cut short or damaged; no audio could be decoded</source>
        <translation>abgeschnitten oder beschädigt; es konnte kein Audio dekodiert werden</translation>
    </message>
    <message>
        <source>not audio in a format that Bellbird reads</source>
        <translation>kein Audioformat, das Bellbird liest</translation>
    </message>
    <message>
        <source>cut short or damaged; the %1 s that could be read are used</source>
        <translation>abgeschnitten oder beschädigt; die lesbaren %1 s werden verwendet</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>too short: %1 s, and at least %2 s are needed</source>
        <translation>zu kurz: %1 s, nötig sind mindestens %2 s</translation>
    </message>
    <message>
        <source>silent from start to end</source>
        <translation>von Anfang bis Ende still</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>the directory is locked by another process that is writing to it</source>
        <translation>das Verzeichnis ist von einem anderen Prozess gesperrt, der hineinschreibt</translation>
    </message>
    <message>
        <source>more notes than the limit of %L1</source>
        <translation>mehr Noten als die Obergrenze von %L1</translation>
    </message>
    <message>
        <source>cut short or damaged before its first note</source>
        <translation>vor der ersten Note abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>it holds only percussion, which has no pitch</source>
        <translation>enthält nur Schlagzeug, das keine Tonhöhe hat</translation>
    </message>
    <message>
        <source>it holds no notes</source>
        <translation>enthält keine Noten</translation>
    </message>
    <message>
        <source>not a Standard MIDI File</source>
        <translation>keine Standard-MIDI-Datei</translation>
    </message>
    <message>
        <source>its MIDI header is cut short</source>
        <translation>der MIDI-Header ist abgeschnitten</translation>
    </message>
    <message>
        <source>MIDI format %1 is unknown; there are formats 0, 1 and 2</source>
        <translation>das MIDI-Format %1 ist unbekannt; es gibt die Formate 0, 1 und 2</translation>
    </message>
    <message>
        <source>its MIDI header gives no unit of time</source>
        <translation>der MIDI-Header nennt keine Zeiteinheit</translation>
    </message>
    <message>
        <source>resampling failed: %1</source>
        <translation>Umrechnung der Abtastrate fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>kein gültiges JSON</translation>
    </message>
    <message>
        <source>not a %1 file</source>
        <translation>keine Datei vom Typ %1</translation>
    </message>
    <message>
        <source>written by a newer release of Bellbird (format version %1; this release reads up to %2)</source>
        <translation>von einer neueren Bellbird-Version geschrieben (Formatversion %1; diese Version liest bis %2)</translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>die Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>die Datei ist beschädigt</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>the name is not valid UTF-8</source>
        <translation>der Name ist kein gültiges UTF-8</translation>
    </message>
    <message>
        <source>it is a directory</source>
        <translation>ist ein Verzeichnis</translation>
    </message>
    <message>
        <source>it is a device, FIFO or socket, not a regular file</source>
        <translation>ist ein Gerät, FIFO oder Socket, keine reguläre Datei</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>Datei nicht gefunden</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>keine reguläre Datei</translation>
    </message>
    <message>
        <source>cannot be opened: %1</source>
        <translation>kann nicht geöffnet werden: %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>larger than %1 MB, the limit for this kind of file</source>
        <translation>größer als %1 MB, die Obergrenze für diese Dateiart</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;; it takes %3</source>
        <translation>%1 kann nicht „%2“ sein; zulässig: %3</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a column&apos;s name</source>
        <translation>ein Spaltenname</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>a list, with commas, of %1</source>
        <translation>eine kommagetrennte Liste (je Eintrag %1)</translation>
    </message>
    <message>
        <source>Column “%1”</source>
        <translation>Spalte „%1“</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;; the settings are %2</source>
        <translation>es gibt keine Einstellung „%1“; die Einstellungen sind %2</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>the list of values must end with } on the same line</source>
        <translation>die Werteliste muss in derselben Zeile mit } enden</translation>
    </message>
    <message>
        <source>the value %1 is declared twice; a value with spaces needs quotation marks</source>
        <translation>der Wert %1 ist doppelt deklariert; ein Wert mit Leerzeichen braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>the date format &quot;%1&quot; is not supported</source>
        <translation>das Datumsformat „%1“ wird nicht unterstützt</translation>
    </message>
    <message>
        <source>%1 is not a type of attribute; a name with spaces needs quotation marks</source>
        <translation>%1 ist kein Attributtyp; ein Name mit Leerzeichen braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 stands where @relation, @attribute or @data should; comments begin with %</source>
        <translation>%1 steht, wo @relation, @attribute oder @data stehen sollte; Kommentare beginnen mit %</translation>
    </message>
    <message>
        <source>a relational attribute inside another is not supported</source>
        <translation>verschachtelte relationale Attribute werden nicht unterstützt</translation>
    </message>
    <message>
        <source>two columns are named &quot;%1&quot;</source>
        <translation>zwei Spalten heißen „%1“</translation>
    </message>
    <message>
        <source>no attribute is declared above @data</source>
        <translation>vor @data ist kein Attribut deklariert</translation>
    </message>
    <message>
        <source>the attribute &quot;%1&quot; lacks its @end</source>
        <translation>dem Attribut „%1“ fehlt sein @end</translation>
    </message>
    <message>
        <source>the rows must begin on the line below @data</source>
        <translation>die Daten müssen in der Zeile nach @data beginnen</translation>
    </message>
    <message>
        <source>the file ends before the line @data</source>
        <translation>die Datei endet vor der Zeile @data</translation>
    </message>
    <message>
        <source>%1 values for %2 attributes; if %3 is a number with a decimal comma, write the file with decimal points, since a comma separates values in ARFF</source>
        <translation>%1 Werte für %2 Attribute; falls %3 eine Zahl mit Dezimalkomma ist, schreiben Sie die Datei mit Dezimalpunkten, da ein Komma in ARFF Werte trennt</translation>
    </message>
    <message numerus="yes">
        <source>more values than the %n attribute(s); text with spaces or commas needs quotation marks, and numbers a decimal point</source>
        <translation>
            <numerusform>mehr Werte als %n Attribut; Text mit Leerzeichen oder Kommas braucht Anführungszeichen, Zahlen einen Dezimalpunkt</numerusform>
            <numerusform>mehr Werte als die %n Attribute; Text mit Leerzeichen oder Kommas braucht Anführungszeichen, Zahlen einen Dezimalpunkt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of place: the indices of a sparse row rise, from 0 to %2 at most</source>
        <translation>%1 steht an falscher Stelle: Die Indizes einer dünn besetzten Zeile steigen von 0 bis höchstens %2</translation>
    </message>
    <message>
        <source>a row&apos;s weight is a number, 0 or more, in braces</source>
        <translation>das Gewicht einer Zeile ist eine Zahl ab 0 in geschweiften Klammern</translation>
    </message>
    <message>
        <source>the row ends before &quot;%1&quot;; write ? for a missing value</source>
        <translation>die Zeile endet vor „%1“; schreiben Sie ? für einen fehlenden Wert</translation>
    </message>
    <message>
        <source>%1 has a decimal comma, and &quot;%2&quot; needs a decimal point</source>
        <translation>%1 hat ein Dezimalkomma, „%2“ braucht aber einen Dezimalpunkt</translation>
    </message>
    <message>
        <source>%1 is not a number, as &quot;%2&quot; needs; a missing value is written ?</source>
        <translation>%1 ist keine Zahl, wie „%2“ sie verlangt; ein fehlender Wert wird als ? geschrieben</translation>
    </message>
    <message>
        <source>%1 is not a date in the format of &quot;%2&quot;</source>
        <translation>%1 ist kein Datum im Format von „%2“</translation>
    </message>
    <message>
        <source>%1 is not among the declared values of &quot;%2&quot;</source>
        <translation>%1 gehört nicht zu den deklarierten Werten von „%2“</translation>
    </message>
    <message>
        <source>the row leaves out an attribute that has no values; write ? for it</source>
        <translation>die Zeile lässt ein Attribut aus, das keine Werte hat; schreiben Sie dafür ?</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>the folder holds no audio files or MIDI files</source>
        <translation>der Ordner enthält keine Audio- oder MIDI-Dateien</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds mostly MIDI; %n audio file(s) passed over.</source>
        <translation>
            <numerusform>%1 enthält überwiegend MIDI; %n Audiodatei übergangen.</numerusform>
            <numerusform>%1 enthält überwiegend MIDI; %n Audiodateien übergangen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds mostly audio; %n MIDI file(s) passed over.</source>
        <translation>
            <numerusform>%1 enthält überwiegend Audio; %n MIDI-Datei übergangen.</numerusform>
            <numerusform>%1 enthält überwiegend Audio; %n MIDI-Dateien übergangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>left out for want of a label</source>
        <translation>mangels Label ausgelassen</translation>
    </message>
    <message>
        <source>%L1 s long, where %L2 s is usual</source>
        <translation>%L1 s lang, üblich sind %L2 s</translation>
    </message>
    <message>
        <source>silent for %1 of its length</source>
        <translation>über %1 der Länge still</translation>
    </message>
    <message>
        <source>%1 of its samples are clipped</source>
        <translation>%1 der Abtastwerte sind übersteuert</translation>
    </message>
    <message>
        <source>identical features</source>
        <translation>identische Merkmale</translation>
    </message>
    <message>
        <source>identical copies</source>
        <translation>identische Kopien</translation>
    </message>
    <message>
        <source>the same recording</source>
        <translation>dieselbe Aufnahme</translation>
    </message>
    <message>
        <source>the same recording, shifted by %L1 s</source>
        <translation>dieselbe Aufnahme, um %L1 s verschoben</translation>
    </message>
    <message>
        <source>%1, labelled %2</source>
        <translation>%1, mit Label %2</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %Ln example(s), where the largest class has %2</source>
        <translation>
            <numerusform>„%1“ hat %Ln Beispiel, die größte Klasse dagegen %2</numerusform>
            <numerusform>„%1“ hat %Ln Beispiele, die größte Klasse dagegen %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Format gives the class away</source>
        <translation>Format verrät die Klasse</translation>
    </message>
    <message>
        <source>Conflicting labels</source>
        <translation>Widersprüchliche Labels</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Still</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Kein Label</translation>
    </message>
    <message>
        <source>Rare class</source>
        <translation>Seltene Klasse</translation>
    </message>
    <message>
        <source>Repeated recording</source>
        <translation>Doppelte Aufnahme</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>Übersteuert</translation>
    </message>
    <message>
        <source>it has no rows</source>
        <translation>enthält keine Zeilen</translation>
    </message>
    <message>
        <source>%1 has no column named &quot;label&quot; or &quot;class&quot;, so &quot;%2&quot; gives the classes.</source>
        <translation>%1 hat keine Spalte namens „label“ oder „class“, daher liefert „%2“ die Klassen.</translation>
    </message>
    <message numerus="yes">
        <source>more cells than the %n column(s); put quotation marks around a cell that holds the separator</source>
        <translation>
            <numerusform>mehr Zellen als %n Spalte; setzen Sie Zellen, die das Trennzeichen enthalten, in Anführungszeichen</numerusform>
            <numerusform>mehr Zellen als die %n Spalten; setzen Sie Zellen, die das Trennzeichen enthalten, in Anführungszeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>the row has %1 of the %2 columns</source>
        <translation>die Zeile hat %1 der %2 Spalten</translation>
    </message>
    <message>
        <source>%1 may have decimals or thousands; save the numbers without a separator between thousands, or with more decimals</source>
        <translation>%1 kann Nachkommastellen oder Tausender meinen; speichern Sie die Zahlen ohne Tausendertrennzeichen oder mit mehr Nachkommastellen</translation>
    </message>
    <message>
        <source>%1 is not a plain number, as the column &quot;%2&quot; needs; leave a cell empty if its value is missing</source>
        <translation>%1 ist keine reine Zahl, wie die Spalte „%2“ sie verlangt; lassen Sie eine Zelle leer, wenn ihr Wert fehlt</translation>
    </message>
    <message>
        <source>the weight %1 is not a number of 0 or more</source>
        <translation>das Gewicht %1 ist keine Zahl größer oder gleich 0</translation>
    </message>
    <message>
        <source>%1 needs audio, but &quot;%2&quot; is a MIDI file</source>
        <translation>%1 braucht Audio, aber „%2“ ist eine MIDI-Datei</translation>
    </message>
    <message>
        <source>%1 needs audio, but the data is a table of features</source>
        <translation>%1 braucht Audio, aber die Daten sind eine Merkmalstabelle</translation>
    </message>
    <message>
        <source>The data is edited: %L1 excluded, %L2 relabelled.</source>
        <translation>Die Daten sind bearbeitet: %L1 ausgeschlossen, %L2 umgelabelt.</translation>
    </message>
    <message numerus="yes">
        <source>The data has no track or row for %Ln edit(s).</source>
        <translation>
            <numerusform>Für %Ln Änderung enthalten die Daten weder Titel noch Zeile.</numerusform>
            <numerusform>Für %Ln Änderungen enthalten die Daten weder Titel noch Zeile.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2 of the %3 tracks of %4, but in %5 of the %6 others</source>
        <translation>%1 bei %2 der %3 Titel von %4, aber bei %5 der %6 übrigen</translation>
    </message>
    <message>
        <source>%L1 kHz</source>
        <translation>%L1 kHz</translation>
    </message>
    <message numerus="yes">
        <source>%n channel(s)</source>
        <translation>
            <numerusform>%n Kanal</numerusform>
            <numerusform>%n Kanäle</numerusform>
        </translation>
    </message>
    <message>
        <source>tracks with the same %1</source>
        <translation>Titel mit gleichem Wert für %1</translation>
    </message>
    <message numerus="yes">
        <source>%n slice(s) with the rest of their songs</source>
        <translation>
            <numerusform>%n Ausschnitt mit dem Rest seines Stücks</numerusform>
            <numerusform>%n Ausschnitte mit dem Rest ihrer Stücke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repeated recording(s) with the originals</source>
        <translation>
            <numerusform>%n Duplikat mit dem Original</numerusform>
            <numerusform>%n Duplikate mit den Originalen</numerusform>
        </translation>
    </message>
    <message>
        <source>Each track is a group of its own.</source>
        <translation>Jeder Titel bildet eine eigene Gruppe.</translation>
    </message>
    <message numerus="yes">
        <source>Kept together, in %n group(s): %1.</source>
        <translation>
            <numerusform>In %n Gruppe zusammengehalten: %1.</numerusform>
            <numerusform>In %n Gruppen zusammengehalten: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1=%2 names a column, but the data has no further columns</source>
        <translation>%1=%2 nennt eine Spalte, aber die Daten haben keine weiteren Spalten</translation>
    </message>
    <message>
        <source>%1=%2 names no column of the data, which has: %3</source>
        <translation>%1=%2 nennt keine Spalte der Daten; vorhanden sind: %3</translation>
    </message>
    <message>
        <source>%1 has other tracks in the same columns as %2, so its rows are added below.</source>
        <translation>%1 hat andere Titel in denselben Spalten wie %2, daher werden die Zeilen unten angefügt.</translation>
    </message>
    <message>
        <source>the ID &quot;%1&quot; occurs more than once</source>
        <translation>die ID „%1“ kommt mehrfach vor</translation>
    </message>
    <message>
        <source>none of its IDs, such as &quot;%1&quot;, matches just one of those of %2, such as &quot;%3&quot;</source>
        <translation>keine der IDs, etwa „%1“, passt zu genau einer ID von %2, etwa „%3“</translation>
    </message>
    <message>
        <source>it has no ID column to join it to %1 by, and their rows differ in number or labels</source>
        <translation>hat keine ID-Spalte zum Verknüpfen mit %1, und die Zeilen unterscheiden sich in Anzahl oder Labels</translation>
    </message>
    <message>
        <source>%1 and %2 are joined by the order of their rows, for want of IDs.</source>
        <translation>%1 und %2 werden mangels IDs über die Reihenfolge ihrer Zeilen verknüpft.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of %2 is left out, since its ID is not unique</source>
        <translation>„%1“ aus %2 wird ausgelassen, da die ID nicht eindeutig ist</translation>
    </message>
    <message>
        <source>no row matches &quot;%1&quot; of %2, which is left out</source>
        <translation>keine Zeile passt zu „%1“ aus %2; der Eintrag wird ausgelassen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot; here but &quot;%3&quot; in an earlier source, whose label stands</source>
        <translation>„%1“ ist hier „%2“, aber „%3“ in einer früheren Quelle, deren Label gilt</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… und %1 weitere</translation>
    </message>
    <message>
        <source>a row begins with one number for its class, not with %1</source>
        <translation>eine Zeile beginnt mit einer Zahl für ihre Klasse, nicht mit %1</translation>
    </message>
    <message>
        <source>%1 is not of the form index:value</source>
        <translation>%1 hat nicht die Form Index:Wert</translation>
    </message>
    <message>
        <source>%1 is out of place: the indices of a row must rise</source>
        <translation>%1 steht an falscher Stelle: Die Indizes einer Zeile müssen steigen</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>beiseitegelegt</translation>
    </message>
    <message>
        <source>the labels from before an edit</source>
        <translation>die Labels vor einer Änderung</translation>
    </message>
    <message>
        <source>relational</source>
        <translation>relational</translation>
    </message>
    <message>
        <source>has no values</source>
        <translation>hat keine Werte</translation>
    </message>
    <message>
        <source>is the group</source>
        <translation>ist die Gruppe</translation>
    </message>
    <message>
        <source>names a group</source>
        <translation>benennt eine Gruppe</translation>
    </message>
    <message>
        <source>an ID, row number or fold</source>
        <translation>ID, Zeilennummer oder Fold</translation>
    </message>
    <message>
        <source>restates the label</source>
        <translation>wiederholt das Label</translation>
    </message>
    <message>
        <source>restates the group</source>
        <translation>wiederholt die Gruppe</translation>
    </message>
    <message>
        <source>counts the rows</source>
        <translation>zählt die Zeilen</translation>
    </message>
    <message>
        <source>text that differs in nearly every row</source>
        <translation>Text, der in fast jeder Zeile anders ist</translation>
    </message>
    <message>
        <source>short text, not declared nominal</source>
        <translation>kurzer Text, nicht als nominal deklariert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2)</source>
        <translation>„%1“ (%2)</translation>
    </message>
    <message>
        <source>Columns of %1 that are not features: %2.</source>
        <translation>Spalten aus %1, die keine Merkmale sind: %2.</translation>
    </message>
    <message>
        <source>a row needs an ID, then the number of one of the $CLASS_NAMES, counted from 0</source>
        <translation>eine Zeile braucht eine ID, dann die Nummer eines der $CLASS_NAMES, ab 0 gezählt</translation>
    </message>
    <message>
        <source>every row needs an ID and a class with a tab between them, or else a class alone</source>
        <translation>jede Zeile braucht eine ID und eine Klasse, durch Tabulator getrennt, oder nur eine Klasse</translation>
    </message>
    <message>
        <source>$NUM_CLASSES is not the number of $CLASS_NAMES, which cannot hold spaces</source>
        <translation>$NUM_CLASSES ist nicht die Anzahl der $CLASS_NAMES, die keine Leerzeichen enthalten dürfen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed as &quot;%2&quot; and again as &quot;%3&quot;; the first label stands</source>
        <translation>„%1“ ist als „%2“ und nochmals als „%3“ aufgeführt; das erste Label gilt</translation>
    </message>
    <message>
        <source>it has %1 classes without IDs, for %2 vectors</source>
        <translation>enthält %1 Klassen ohne IDs für %2 Vektoren</translation>
    </message>
    <message>
        <source>none of its IDs is among those of the vectors</source>
        <translation>keine der IDs kommt unter denen der Vektoren vor</translation>
    </message>
    <message>
        <source>$%1 must be a whole number, not &quot;%2&quot;</source>
        <translation>$%1 muss eine ganze Zahl sein, nicht „%2“</translation>
    </message>
    <message>
        <source>a row needs an index and a name</source>
        <translation>eine Zeile braucht einen Index und einen Namen</translation>
    </message>
    <message numerus="yes">
        <source>the row is too short: it needs %n value(s), then an ID</source>
        <translation>
            <numerusform>die Zeile ist zu kurz: Sie braucht %n Wert, dann eine ID</numerusform>
            <numerusform>die Zeile ist zu kurz: Sie braucht %n Werte, dann eine ID</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a number with a decimal point; a missing value is written ?</source>
        <translation>%1 ist keine Zahl mit Dezimalpunkt; ein fehlender Wert wird als ? geschrieben</translation>
    </message>
    <message>
        <source>this file only describes vectors; give the vector file beside it</source>
        <translation>diese Datei beschreibt Vektoren nur; geben Sie die zugehörige Vektordatei an</translation>
    </message>
    <message>
        <source>the header ends at %1 without a $VEC_DIM above 0</source>
        <translation>der Header endet bei %1 ohne ein $VEC_DIM über 0</translation>
    </message>
    <message>
        <source>not used: it has %1 names, for vectors of %2 values</source>
        <translation>nicht verwendet: enthält %1 Namen für Vektoren mit %2 Werten</translation>
    </message>
    <message>
        <source>$XDIM and $YDIM declare %1 vectors, and the file has %2</source>
        <translation>$XDIM und $YDIM deklarieren %1 Vektoren, die Datei enthält aber %2</translation>
    </message>
    <message>
        <source>listed more than once; used once</source>
        <translation>mehrfach aufgeführt; einmal verwendet</translation>
    </message>
    <message>
        <source>listed as &quot;%1&quot; and again as &quot;%2&quot;; the first label stands</source>
        <translation>als „%1“ und nochmals als „%2“ aufgeführt; das erste Label gilt</translation>
    </message>
    <message numerus="yes">
        <source>no single file matches %Ln row(s), such as &quot;%1&quot;</source>
        <translation>
            <numerusform>zu %Ln Zeile passt keine Datei eindeutig, nämlich „%1“</numerusform>
            <numerusform>zu %Ln Zeilen passt keine Datei eindeutig, etwa „%1“</numerusform>
        </translation>
    </message>
    <message>
        <source>computed from the tracks that %1 names</source>
        <translation>aus den Titeln berechnet, die %1 nennt</translation>
    </message>
    <message>
        <source>not used as an annotation table: %1</source>
        <translation>nicht als Annotationstabelle verwendet: %1</translation>
    </message>
    <message>
        <source>columns of %1</source>
        <translation>Spalten aus %1</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; of %2</source>
        <translation>Spalte „%1“ aus %2</translation>
    </message>
    <message>
        <source>No column gives the classes, so they are the folders in the IDs.</source>
        <translation>Keine Spalte liefert die Klassen, daher gelten die Ordner in den IDs als Klassen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a column, but the data has no columns</source>
        <translation>„%1“ nennt eine Spalte, aber die Daten haben keine Spalten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no column of the data, which has: %2</source>
        <translation>„%1“ nennt keine Spalte der Daten; vorhanden sind: %2</translation>
    </message>
    <message>
        <source>it has neither features nor a column &quot;path&quot; that lists tracks. Columns are separated by commas, semicolons or tabs. %1</source>
        <translation>enthält weder Merkmale noch eine Spalte „path“ mit Titeln. Spalten werden durch Kommas, Semikolons oder Tabulatoren getrennt. %1</translation>
    </message>
    <message numerus="yes">
        <source>The test set names %Ln track(s) of the data, which training leaves out.</source>
        <translation>
            <numerusform>Die Testmenge nennt %Ln Titel der Daten, der beim Training ausgelassen wird.</numerusform>
            <numerusform>Die Testmenge nennt %Ln Titel der Daten, die beim Training ausgelassen werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>no row matches &quot;%1&quot;</source>
        <translation>keine Zeile passt zu „%1“</translation>
    </message>
    <message>
        <source>it is a table of features, but the training data is tracks</source>
        <translation>ist eine Merkmalstabelle, aber die Trainingsdaten sind Titel</translation>
    </message>
    <message>
        <source>the training data is a table of features, so the test set must be one too</source>
        <translation>die Trainingsdaten sind eine Merkmalstabelle, also muss auch die Testmenge eine sein</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; has text here, and numbers in %2</source>
        <translation>die Spalte „%1“ enthält hier Text, in %2 aber Zahlen</translation>
    </message>
    <message numerus="yes">
        <source>it lacks %n column(s) of %1: %2</source>
        <translation>
            <numerusform>es fehlt %n Spalte von %1: %2</numerusform>
            <numerusform>es fehlen %n Spalten von %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>its rows have more values than those of %1</source>
        <translation>die Zeilen haben mehr Werte als die von %1</translation>
    </message>
    <message>
        <source>an array of strings must have 1 column, and this one has %1; save it as CSV</source>
        <translation>ein Array von Zeichenketten muss 1 Spalte haben, dieses hat %1; speichern Sie es als CSV</translation>
    </message>
    <message>
        <source>this makes %1 columns, and the limit is %2</source>
        <translation>das ergibt %1 Spalten, die Obergrenze ist %2</translation>
    </message>
    <message>
        <source>the values would take more than %1 MB, the limit for a table</source>
        <translation>die Werte würden mehr als %1 MB belegen, die Obergrenze für eine Tabelle</translation>
    </message>
    <message>
        <source>%1 holds only numeric features, and &quot;%2&quot; is not one; choose ARFF or CSV</source>
        <translation>%1 nimmt nur numerische Merkmale auf, und „%2“ ist keines; wählen Sie ARFF oder CSV</translation>
    </message>
    <message>
        <source>libsvm has no missing values, and row %1 lacks &quot;%2&quot;; choose another format</source>
        <translation>libsvm kennt keine fehlenden Werte, und in Zeile %1 fehlt „%2“; wählen Sie ein anderes Format</translation>
    </message>
    <message>
        <source>libsvm files number their classes: %1.</source>
        <translation>libsvm-Dateien nummerieren ihre Klassen: %1.</translation>
    </message>
    <message>
        <source>SOMLib cannot hold the tab or line break in &quot;%1&quot;; choose ARFF or CSV</source>
        <translation>SOMLib kann den Tabulator oder Zeilenumbruch in „%1“ nicht aufnehmen; wählen Sie ARFF oder CSV</translation>
    </message>
    <message>
        <source>%1 has no row weights, so they are not written.</source>
        <translation>%1 kennt keine Zeilengewichte, daher werden sie nicht geschrieben.</translation>
    </message>
    <message>
        <source>the format %1 cannot be written</source>
        <translation>das Format %1 kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>cannot be opened</source>
        <translation>kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>the compressed file is damaged or cut short</source>
        <translation>die komprimierte Datei ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>longer than %1 MB, the limit for a line</source>
        <translation>länger als %1 MB, die Obergrenze für eine Zeile</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>kein UTF-8-Text; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>the path is empty</source>
        <translation>der Pfad ist leer</translation>
    </message>
    <message>
        <source>the list has no tracks</source>
        <translation>die Liste enthält keine Titel</translation>
    </message>
    <message>
        <source>the folder is not empty; the demo needs one of its own</source>
        <translation>der Ordner ist nicht leer; die Demo braucht einen eigenen</translation>
    </message>
    <message>
        <source>Composing the demo</source>
        <translation>Demo wird komponiert</translation>
    </message>
    <message>
        <source>This music is synthetic: Bellbird composed and played it, for trying the program out. Accuracy on it says nothing about real recordings.
</source>
        <translation>Diese Musik ist synthetisch: Bellbird hat sie zum Ausprobieren des Programms komponiert und gespielt. Die Genauigkeit darauf sagt nichts über echte Aufnahmen aus.
</translation>
    </message>
    <message>
        <source>Majority vote</source>
        <translation>Mehrheitsvotum</translation>
    </message>
    <message>
        <source>Average of probabilities</source>
        <translation>Mittel der Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Maximum of probabilities</source>
        <translation>Maximum der Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Median of probabilities</source>
        <translation>Median der Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Simple weighted vote</source>
        <translation>Einfach gewichtetes Votum</translation>
    </message>
    <message>
        <source>Rescaled simple weighted vote</source>
        <translation>Reskaliertes einfach gewichtetes Votum</translation>
    </message>
    <message>
        <source>Best-worst weighted vote</source>
        <translation>Best-Worst-gewichtetes Votum</translation>
    </message>
    <message>
        <source>Quadratic best-worst weighted vote</source>
        <translation>Quadratisch Best-Worst-gewichtetes Votum</translation>
    </message>
    <message>
        <source>Weighted majority vote</source>
        <translation>Gewichtetes Mehrheitsvotum</translation>
    </message>
    <message>
        <source>The cache in %1 %2</source>
        <translation>Der Cache in %1 %2</translation>
    </message>
    <message>
        <source>the cache&apos;s limit runs from %1 to %2</source>
        <translation>die Obergrenze des Caches muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
        <source>cannot be cleared: %1</source>
        <translation>kann nicht geleert werden: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size such as 500MB or 20GB</source>
        <translation>„%1“ ist keine Größe wie 500MB oder 20GB</translation>
    </message>
    <message>
        <source>The dictionary of &quot;%1&quot; was learnt from a sample of %2 frames (max_frames).</source>
        <translation>Das Wörterbuch von „%1“ wurde aus einer Stichprobe von %2 Frames gelernt (max_frames).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has fewer frames than atoms, so its dictionary is smaller.</source>
        <translation>„%1“ hat weniger Frames als Atome, daher ist das Wörterbuch kleiner.</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; has no frames with sound in them</source>
        <translation>die Klasse „%1“ hat keine Frames, die Klang enthalten</translation>
    </message>
    <message>
        <source>above sparsity 1 the limit is %1 atoms in all, which is %2 for each of these classes</source>
        <translation>bei einer Sparsity über 1 sind insgesamt höchstens %1 Atome möglich, also %2 für jede dieser Klassen</translation>
    </message>
    <message>
        <source>Learning dictionaries</source>
        <translation>Wörterbücher werden gelernt</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Subspaces</source>
        <translation>Teilräume</translation>
    </message>
    <message>
        <source>Automatic takes the feature files given; from audio, the sets of audio_features; from MIDI, those made of notes. Words and metadata are used only if they are named.</source>
        <translation>„Automatisch“ nimmt die angegebenen Merkmalsdateien; aus Audio die Sätze von audio_features; aus MIDI die aus Noten berechneten. Wörter und Metadaten werden nur verwendet, wenn sie genannt sind.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>a subspace that came with the data</source>
        <translation>ein mit den Daten gelieferter Teilraum</translation>
    </message>
    <message>
        <source>Sets from audio</source>
        <translation>Sätze aus Audio</translation>
    </message>
    <message>
        <source>What the automatic choice of subspaces takes from audio.</source>
        <translation>Was die automatische Wahl der Teilräume aus Audio nimmt.</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Lernverfahren</translation>
    </message>
    <message>
        <source>Each is trained on each subspace. One learner on one subspace runs alone.</source>
        <translation>Jedes wird auf jedem Teilraum trainiert. Ein einziges Lernverfahren auf einem Teilraum läuft allein.</translation>
    </message>
    <message>
        <source>Pairs left out</source>
        <translation>Ausgelassene Paare</translation>
    </message>
    <message>
        <source>Cells of the grid of subspaces by learners that are not trained, such as rp:ripper.</source>
        <translation>Zellen des Rasters aus Teilräumen und Lernverfahren, die nicht trainiert werden, etwa rp:ripper.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>SUBSPACE:LEARNER</source>
        <translation>TEILRAUM:LERNVERFAHREN</translation>
    </message>
    <message>
        <source>Fusion</source>
        <translation>Fusion</translation>
    </message>
    <message>
        <source>Late fusion trains a model for each subspace. Early fusion joins the subspaces&apos; columns, and trains each learner once on them all.</source>
        <translation>Späte Fusion trainiert ein Modell je Teilraum. Frühe Fusion fügt die Spalten der Teilräume zusammen und trainiert jedes Lernverfahren einmal auf allen.</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Spät</translation>
    </message>
    <message>
        <source>Early</source>
        <translation>Früh</translation>
    </message>
    <message>
        <source>K-SVD member</source>
        <translation>K-SVD-Mitglied</translation>
    </message>
    <message>
        <source>The sparse-coding pipeline joins as one more member. It needs audio.</source>
        <translation>Die Sparse-Coding-Pipeline kommt als weiteres Mitglied hinzu. Sie braucht Audio.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Excerpts of</source>
        <translation>Ausschnittlänge</translation>
    </message>
    <message>
        <source>A recording is described whole, or cut into excerpts of about this length, less its silent ends. Each excerpt is a training row, and their answers are pooled.</source>
        <translation>Eine Aufnahme wird als Ganzes beschrieben oder, ohne die Stille an den Enden, in Ausschnitte etwa dieser Länge zerlegt. Jeder Ausschnitt ist eine Trainingszeile, und ihre Antworten werden zusammengefasst.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Whole tracks</source>
        <translation>Ganze Titel</translation>
    </message>
    <message>
        <source>Most excerpts</source>
        <translation>Max. Ausschnitte</translation>
    </message>
    <message>
        <source>Of a track with more, an evenly spaced choice is taken.</source>
        <translation>Hat ein Titel mehr, wird eine gleichmäßig verteilte Auswahl genommen.</translation>
    </message>
    <message>
        <source>Speed change</source>
        <translation>Tempoänderung</translation>
    </message>
    <message>
        <source>Above 0, each excerpt is also heard this much faster and slower, in training and in testing. That takes three times as long.</source>
        <translation>Über 0 wird jeder Ausschnitt beim Training und Test auch um so viel schneller und langsamer gehört. Das dauert dreimal so lang.</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Combination</source>
        <translation>Kombination</translation>
    </message>
    <message>
        <source>Feature selection</source>
        <translation>Merkmalsauswahl</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>The rule that gives the predictions. A run reports the accuracy of all nine.</source>
        <translation>Die Regel, die die Vorhersagen liefert. Ein Lauf nennt die Genauigkeit aller neun.</translation>
    </message>
    <message>
        <source>Inner folds</source>
        <translation>Innere Folds</translation>
    </message>
    <message>
        <source>Members are weighed and selected by cross-validation inside the training part.</source>
        <translation>Mitglieder werden per Kreuzvalidierung innerhalb des Trainingsteils gewichtet und ausgewählt.</translation>
    </message>
    <message>
        <source>Members combined</source>
        <translation>Kombinierte Mitglieder</translation>
    </message>
    <message>
        <source>All, or those in a pair that no other pair beats in both diversity and accuracy.</source>
        <translation>Alle oder die aus einem Paar, das kein anderes Paar zugleich in Diversität und Genauigkeit übertrifft.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Pareto-Front</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Shortens training by choosing each subspace&apos;s features inside every training part: those that say most about the class, or those of them that do not repeat each other.</source>
        <translation>Verkürzt das Training, indem die Merkmale jedes Teilraums in jedem Trainingsteil ausgewählt werden: die, die am meisten über die Klasse aussagen, oder davon nur die nicht redundanten.</translation>
    </message>
    <message>
        <source>Information gain</source>
        <translation>Informationsgewinn</translation>
    </message>
    <message>
        <source>Fast correlation filter</source>
        <translation>Schneller Korrelationsfilter</translation>
    </message>
    <message>
        <source>Most features</source>
        <translation>Max. Merkmale</translation>
    </message>
    <message>
        <source>The filter keeps no more than this many features of a subspace.</source>
        <translation>Der Filter behält höchstens so viele Merkmale eines Teilraums.</translation>
    </message>
    <message>
        <source>%1 rows of %2 features are more than the %3 million values that learners take</source>
        <translation>%1 Zeilen mit je %2 Merkmalen übersteigen die %3 Millionen Werte, die Lernverfahren annehmen</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Training and testing</source>
        <translation>Training und Test</translation>
    </message>
    <message>
        <source>A training part is one group, too few to weigh the members by: all count alike.</source>
        <translation>Ein Trainingsteil besteht aus nur einer Gruppe, zu wenig zum Gewichten der Mitglieder: Alle zählen gleich.</translation>
    </message>
    <message>
        <source>this model learnt from feature files, words or metadata, and cannot go by sound alone</source>
        <translation>dieses Modell hat aus Merkmalsdateien, Wörtern oder Metadaten gelernt und kann nicht allein nach dem Klang urteilen</translation>
    </message>
    <message>
        <source>an experiment has no field &quot;%1&quot;</source>
        <translation>ein Experiment hat kein Feld „%1“</translation>
    </message>
    <message>
        <source>the method &quot;%1&quot; is not one of: %2</source>
        <translation>die Methode „%1“ ist keine von: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a preset (%2) nor a file</source>
        <translation>„%1“ ist weder eine Vorlage (%2) noch eine Datei</translation>
    </message>
    <message>
        <source>the seed must be a whole number, 0 or more</source>
        <translation>der Seed muss eine ganze Zahl ab 0 sein</translation>
    </message>
    <message>
        <source>the file changed during the run</source>
        <translation>die Datei hat sich während des Laufs geändert</translation>
    </message>
    <message>
        <source>no track gives the chosen features</source>
        <translation>kein Titel liefert die gewählten Merkmale</translation>
    </message>
    <message numerus="yes">
        <source>The &quot;%1&quot; features are less reliable for the %n track(s) shorter than %2 s.</source>
        <translation>
            <numerusform>Die Merkmale „%1“ sind bei %n Titel unter %2 s weniger verlässlich.</numerusform>
            <numerusform>Die Merkmale „%1“ sind bei den %n Titeln unter %2 s weniger verlässlich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extracting features</source>
        <translation>Merkmale werden extrahiert</translation>
    </message>
    <message>
        <source>this data offers %1</source>
        <translation>diese Daten bieten %1</translation>
    </message>
    <message>
        <source>the features &quot;%1&quot; need audio; %2</source>
        <translation>die Merkmale „%1“ brauchen Audio; %2</translation>
    </message>
    <message>
        <source>the features &quot;%1&quot; need audio or MIDI files; %2</source>
        <translation>die Merkmale „%1“ brauchen Audio- oder MIDI-Dateien; %2</translation>
    </message>
    <message>
        <source>The words of each track&apos;s text.</source>
        <translation>Die Wörter im Text jedes Titels.</translation>
    </message>
    <message>
        <source>Columns that came with the data.</source>
        <translation>Mit den Daten gelieferte Spalten.</translation>
    </message>
    <message>
        <source>From the data</source>
        <translation>Aus den Daten</translation>
    </message>
    <message>
        <source>there are no features named &quot;%1&quot;; %2</source>
        <translation>es gibt keine Merkmale namens „%1“; %2</translation>
    </message>
    <message>
        <source>the features &quot;%1&quot; cannot be computed from a track</source>
        <translation>die Merkmale „%1“ lassen sich nicht aus einem Titel berechnen</translation>
    </message>
    <message>
        <source>the features &quot;%1&quot; are learnt inside each training part; as a file they would carry test tracks into training</source>
        <translation>die Merkmale „%1“ werden in jedem Trainingsteil gelernt; als Datei würden sie Testtitel ins Training tragen</translation>
    </message>
    <message>
        <source>%1 has no place for the column &quot;%2&quot;, so a run on these files alone will not keep its groups together.</source>
        <translation>%1 hat keinen Platz für die Spalte „%2“, daher hält ein Lauf allein auf diesen Dateien deren Gruppen nicht zusammen.</translation>
    </message>
    <message>
        <source>Writing the files</source>
        <translation>Dateien werden geschrieben</translation>
    </message>
    <message>
        <source>Computing frames</source>
        <translation>Frames werden berechnet</translation>
    </message>
    <message>
        <source>an ensemble needs at least one pair of a subspace and a learner</source>
        <translation>ein Ensemble braucht mindestens ein Paar aus Teilraum und Lernverfahren</translation>
    </message>
    <message>
        <source>without names &quot;%1&quot;, which is no SUBSPACE:LEARNER of %2 by %3</source>
        <translation>without nennt „%1“, das kein Paar TEILRAUM:LERNVERFAHREN aus %2 und %3 ist</translation>
    </message>
    <message>
        <source>%1 on the fused subspaces</source>
        <translation>%1 auf den fusionierten Teilräumen</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>the model needs the column &quot;%1&quot; in &quot;%2&quot;</source>
        <translation>das Modell braucht die Spalte „%1“ in „%2“</translation>
    </message>
    <message>
        <source>the model&apos;s &quot;%1&quot; is not what this release computes</source>
        <translation>„%1“ des Modells entspricht nicht dem, was diese Version berechnet</translation>
    </message>
    <message>
        <source>the model needs numbers in the column &quot;%1&quot; of &quot;%2&quot;</source>
        <translation>das Modell braucht Zahlen in der Spalte „%1“ von „%2“</translation>
    </message>
    <message>
        <source>The model also reads words, and these tracks have none.</source>
        <translation>Das Modell liest auch Wörter, und diese Titel haben keine.</translation>
    </message>
    <message>
        <source>the model needs the subspace &quot;%1&quot;: give a feature file of that name, or a list, with columns such as &quot;%2&quot;</source>
        <translation>das Modell braucht den Teilraum „%1“: Geben Sie eine Merkmalsdatei dieses Namens oder eine Liste an, mit Spalten wie „%2“</translation>
    </message>
    <message>
        <source>the subspace &quot;%1&quot; is missing</source>
        <translation>der Teilraum „%1“ fehlt</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Dictionaries</source>
        <translation>Wörterbücher</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>The spectrogram has 513 bins up to 11 kHz. The constant-Q transform has 96, a quarter tone apart, from 67 to 1047 Hz.</source>
        <translation>Das Spektrogramm hat 513 Bins bis 11 kHz. Die Constant-Q-Transformation hat 96 im Vierteltonabstand, von 67 bis 1047 Hz.</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Spektrogramm</translation>
    </message>
    <message>
        <source>Constant-Q</source>
        <translation>Constant-Q</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Each frame is scaled to unit length, which ignores loudness, or compressed to decibels, which brings out weak partials.</source>
        <translation>Jeder Frame wird auf Länge 1 skaliert, was die Lautstärke ignoriert, oder auf Dezibel komprimiert, was schwache Teiltöne hervorhebt.</translation>
    </message>
    <message>
        <source>Unit length</source>
        <translation>Einheitslänge</translation>
    </message>
    <message>
        <source>Log-compressed</source>
        <translation>Log-komprimiert</translation>
    </message>
    <message>
        <source>Atoms per class</source>
        <translation>Atome je Klasse</translation>
    </message>
    <message>
        <source>The size of each class&apos;s dictionary. A class with fewer frames gets one atom a frame.</source>
        <translation>Die Größe des Wörterbuchs jeder Klasse. Eine Klasse mit weniger Frames erhält ein Atom je Frame.</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>Sparsity</translation>
    </message>
    <message>
        <source>The most atoms that code one frame, in learning and in encoding.</source>
        <translation>Die Höchstzahl der Atome, die einen Frame kodieren, beim Lernen wie beim Kodieren.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Rounds of coding the frames and updating the atoms. With 0 the first atoms stay.</source>
        <translation>Runden aus Kodieren der Frames und Aktualisieren der Atome. Bei 0 bleiben die Startatome.</translation>
    </message>
    <message>
        <source>Atom update</source>
        <translation>Atom-Update</translation>
    </message>
    <message>
        <source>The exact update takes the residual&apos;s leading singular vector. The approximate one takes one step toward it, and is faster.</source>
        <translation>Das exakte Update nimmt den führenden Singulärvektor des Residuums. Das genäherte geht einen Schritt darauf zu und ist schneller.</translation>
    </message>
    <message>
        <source>Approximate</source>
        <translation>Genähert</translation>
    </message>
    <message>
        <source>Exact (SVD)</source>
        <translation>Exakt (SVD)</translation>
    </message>
    <message>
        <source>First atoms</source>
        <translation>Startatome</translation>
    </message>
    <message>
        <source>Learning starts from randomly drawn training frames, or from Gaussian noise.</source>
        <translation>Das Lernen beginnt mit zufällig gezogenen Trainingsframes oder mit gaußschem Rauschen.</translation>
    </message>
    <message>
        <source>Training frames</source>
        <translation>Trainingsframes</translation>
    </message>
    <message>
        <source>Random vectors</source>
        <translation>Zufallsvektoren</translation>
    </message>
    <message>
        <source>Most frames per class</source>
        <translation>Max. Frames je Klasse</translation>
    </message>
    <message>
        <source>A class with more frames learns from an evenly spaced sample, to bound time and memory.</source>
        <translation>Eine Klasse mit mehr Frames lernt aus einer gleichmäßig verteilten Stichprobe, um Zeit und Speicher zu begrenzen.</translation>
    </message>
    <message>
        <source>Texture window</source>
        <translation>Texturfenster</translation>
    </message>
    <message>
        <source>Codes are summed over windows of this length, and the windows vote for the track&apos;s label.</source>
        <translation>Codes werden über Fenster dieser Länge summiert, und die Fenster stimmen über das Label des Titels ab.</translation>
    </message>
    <message>
        <source>SVM cost C</source>
        <translation>SVM-Kosten C</translation>
    </message>
    <message>
        <source>The penalty on training errors: fixed, or chosen from 0.003 to 3 by cross-validation inside the training part.</source>
        <translation>Die Strafe für Trainingsfehler: fest oder per Kreuzvalidierung im Trainingsteil zwischen 0,003 und 3 gewählt.</translation>
    </message>
    <message>
        <source>Cross-validated</source>
        <translation>Kreuzvalidiert</translation>
    </message>
    <message>
        <source>Exact up to</source>
        <translation>Exakt bis</translation>
    </message>
    <message>
        <source>The exact SVM&apos;s memory grows with the square of a class&apos;s windows. With more, or where all classes together would take over 1 GB, a linear form learns from all of them.</source>
        <translation>Der Speicherbedarf der exakten SVM wächst quadratisch mit den Fenstern einer Klasse. Bei mehr Fenstern, oder wenn alle Klassen zusammen über 1 GB bräuchten, lernt eine lineare Form aus allen.</translation>
    </message>
    <message>
        <source>windows per class</source>
        <translation>Fenster je Klasse</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Encoding tracks</source>
        <translation>Titel werden kodiert</translation>
    </message>
    <message>
        <source>with %1 classes the limit is %2 atoms for each, since every pair of classes has a machine over all atoms</source>
        <translation>bei %1 Klassen sind höchstens %2 Atome je Klasse möglich, da jedes Klassenpaar eine SVM über alle Atome hat</translation>
    </message>
    <message>
        <source>Training the SVM</source>
        <translation>SVM wird trainiert</translation>
    </message>
    <message>
        <source>There are too many windows for the exact SVM (see max_windows), so its linear form learnt from all of them.</source>
        <translation>Für die exakte SVM gibt es zu viele Fenster (siehe max_windows), daher hat ihre lineare Form aus allen gelernt.</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>Daten werden gelesen</translation>
    </message>
    <message>
        <source>Classifying</source>
        <translation>Klassifikation</translation>
    </message>
    <message>
        <source>this is a feature file, and the model classifies tracks</source>
        <translation>dies ist eine Merkmalsdatei, das Modell klassifiziert aber Titel</translation>
    </message>
    <message>
        <source>%1 has no value in the fold column &quot;%2&quot;</source>
        <translation>%1 hat keinen Wert in der Fold-Spalte „%2“</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; must name from 2 to %2 folds</source>
        <translation>die Spalte „%1“ muss 2 bis %2 Folds nennen</translation>
    </message>
    <message>
        <source>protocol=%1 cannot be used with a supplied test set</source>
        <translation>protocol=%1 ist mit einer vorgegebenen Testmenge nicht möglich</translation>
    </message>
    <message>
        <source>%1, %2 repeats</source>
        <translation>%1, %2 Wiederholungen</translation>
    </message>
    <message>
        <source>The dataset&apos;s own split (%1) gives no folds of labelled tracks, so the folds are random.</source>
        <translation>Die eigene Aufteilung des Datensatzes (%1) ergibt keine Folds aus Titeln mit Label, daher sind die Folds zufällig.</translation>
    </message>
    <message numerus="yes">
        <source>The dataset&apos;s own protocol leaves out %Ln track(s).</source>
        <translation>
            <numerusform>Das eigene Protokoll des Datensatzes lässt %Ln Titel aus.</numerusform>
            <numerusform>Das eigene Protokoll des Datensatzes lässt %Ln Titel aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Supplied test set</source>
        <translation>Vorgegebene Testmenge</translation>
    </message>
    <message>
        <source>%1/%2 split</source>
        <translation>Aufteilung %1/%2</translation>
    </message>
    <message>
        <source>The dataset&apos;s own split</source>
        <translation>Eigene Aufteilung des Datensatzes</translation>
    </message>
    <message>
        <source>Full data, %1 folds (optimistic)</source>
        <translation>Gesamtdaten, %1 Folds (optimistisch)</translation>
    </message>
    <message>
        <source>%1-fold cross-validation</source>
        <translation>%1-fache Kreuzvalidierung</translation>
    </message>
    <message>
        <source>There are only %1 groups, so there are as many folds.</source>
        <translation>Es gibt nur %1 Gruppen, also ebenso viele Folds.</translation>
    </message>
    <message>
        <source>there are too few tracks to both train and test. %1</source>
        <translation>zu wenige Titel, um sowohl zu trainieren als auch zu testen. %1</translation>
    </message>
    <message>
        <source>every training track is also a test track, so nothing is left to train on</source>
        <translation>jeder Trainingstitel ist auch ein Testtitel, zum Trainieren bleibt also nichts</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is tested where training has none of it, and counts as wrong there.</source>
        <translation>„%1“ wird getestet, wo es im Training nicht vorkommt, und zählt dort als falsch.</translation>
    </message>
    <message>
        <source>left out of training: the same song as the test track %1</source>
        <translation>im Training ausgelassen: dasselbe Stück wie der Testtitel %1</translation>
    </message>
    <message numerus="yes">
        <source>For %n test track(s) the %1 is also in training.</source>
        <translation>
            <numerusform>Bei %n Testtitel kommt der Wert von %1 auch im Training vor.</numerusform>
            <numerusform>Bei %n Testtiteln kommt der Wert von %1 auch im Training vor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With group=none, training holds the same recording as %n test track(s).</source>
        <translation>
            <numerusform>Mit group=none liegt die Aufnahme von %n Testtitel auch im Training.</numerusform>
            <numerusform>Mit group=none liegen die Aufnahmen von %n Testtiteln auch im Training.</numerusform>
        </translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluation</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>How tracks are held out when no test set is supplied.</source>
        <translation>Wie Titel zurückgehalten werden, wenn keine Testmenge vorgegeben ist.</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>Kreuzvalidierung</translation>
    </message>
    <message>
        <source>Percentage split</source>
        <translation>Prozentuale Aufteilung</translation>
    </message>
    <message>
        <source>Full data (optimistic)</source>
        <translation>Gesamtdaten (optimistisch)</translation>
    </message>
    <message>
        <source>Full data is the original paper&apos;s protocol: its dictionaries see the test tracks, so its figures are optimistic.</source>
        <translation>„Gesamtdaten“ ist das Protokoll der Originalarbeit: Die Wörterbücher sehen die Testtitel, daher sind die Zahlen optimistisch.</translation>
    </message>
    <message>
        <source>The number of stratified folds, or the column that names each track&apos;s fold. Automatic: the dataset&apos;s own folds or split if it has any, and otherwise 10.</source>
        <translation>Die Anzahl stratifizierter Folds oder die Spalte, die den Fold jedes Titels nennt. Automatisch: die eigenen Folds oder die eigene Aufteilung des Datensatzes, falls vorhanden, sonst 10.</translation>
    </message>
    <message>
        <source>What never lies on both sides of a split. Automatic: duplicates of a recording, its slices and takes, and an artist&apos;s tracks if a column, tag or directory names the artist. A column replaces the artist. None is the papers&apos; protocol: each track on its own.</source>
        <translation>Was nie auf beiden Seiten einer Aufteilung liegt. Automatisch: Duplikate einer Aufnahme, ihre Ausschnitte und Takes sowie die Titel eines Interpreten, falls eine Spalte, ein Tag oder ein Verzeichnis ihn nennt. Eine Spalte ersetzt den Interpreten. „Keine“ ist das Protokoll der Originalarbeiten: jeder Titel für sich.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Folds</translation>
    </message>
    <message>
        <source>Training share</source>
        <translation>Trainingsanteil</translation>
    </message>
    <message>
        <source>The part of each class that trains; the rest tests.</source>
        <translation>Der Teil jeder Klasse, mit dem trainiert wird; der Rest dient zum Testen.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>How often the whole evaluation runs, each time with other random choices.</source>
        <translation>Wie oft die ganze Evaluation läuft, jedes Mal mit anderen Zufallsentscheidungen.</translation>
    </message>
    <message>
        <source>Keep together</source>
        <translation>Zusammenhalten</translation>
    </message>
    <message>
        <source>learning needs at least two classes, and the data has no class column. Its last column, &quot;%1&quot;, is continuous, and regression is not supported.</source>
        <translation>das Lernen braucht mindestens zwei Klassen, und die Daten haben keine Klassenspalte. Ihre letzte Spalte, „%1“, ist kontinuierlich, und Regression wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>learning needs at least two classes, and the data has %1. Give a folder with a subfolder for each class, or a list with a label column.</source>
        <translation>zum Lernen sind mindestens zwei Klassen nötig, die Daten haben %1. Geben Sie einen Ordner mit einem Unterordner je Klasse oder eine Liste mit einer Label-Spalte an.</translation>
    </message>
    <message>
        <source>the target (%1) is continuous, with %2 distinct numbers, and regression is not supported. Select a column of classes, or replace the numbers by class names.</source>
        <translation>die Zielvariable (%1) ist kontinuierlich, mit %2 verschiedenen Zahlen, und Regression wird nicht unterstützt. Wählen Sie eine Spalte mit Klassen oder ersetzen Sie die Zahlen durch Klassennamen.</translation>
    </message>
    <message>
        <source>the data has %1 classes, and the limit is %2</source>
        <translation>die Daten haben %1 Klassen, die Obergrenze ist %2</translation>
    </message>
    <message>
        <source>K-SVD sparse coding</source>
        <translation>K-SVD Sparse Coding</translation>
    </message>
    <message>
        <source>A dictionary of spectra for each class, histograms of their use, and an SVM with the histogram-intersection kernel (Cabrera and Pieronczyk 2013).</source>
        <translation>Ein Wörterbuch von Spektren je Klasse, Histogramme ihrer Nutzung und eine SVM mit Histogram-Intersection-Kernel (Cabrera und Pieronczyk 2013).</translation>
    </message>
    <message>
        <source>Cartesian ensemble</source>
        <translation>Kartesisches Ensemble</translation>
    </message>
    <message>
        <source>Each of several learners on each of several feature subspaces, combined by a weighted vote (Lidy et al. 2010).</source>
        <translation>Mehrere Lernverfahren auf jedem von mehreren Merkmalsteilräumen, kombiniert durch ein gewichtetes Votum (Lidy et al. 2010).</translation>
    </message>
    <message>
        <source>Most accurate</source>
        <translation>Am genauesten</translation>
    </message>
    <message>
        <source>Kernel ridge regression on timbre, rhythm and pitch, with calibrated probabilities.</source>
        <translation>Kernel-Ridge-Regression auf Klangfarbe, Rhythmus und Tonhöhe, mit kalibrierten Wahrscheinlichkeiten.</translation>
    </message>
    <message>
        <source>Fast and accurate</source>
        <translation>Schnell und genau</translation>
    </message>
    <message>
        <source>Kernel ridge regression on fewer features, without speed augmentation.</source>
        <translation>Kernel-Ridge-Regression auf weniger Merkmalen, ohne Augmentierung durch Geschwindigkeitsänderung.</translation>
    </message>
    <message numerus="yes">
        <source>Found %L1 of the run&apos;s %Ln track(s).</source>
        <translation>
            <numerusform>%L1 von %Ln Titel des Laufs gefunden.</numerusform>
            <numerusform>%L1 von %Ln Titeln des Laufs gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>holds none of the run&apos;s tracks</source>
        <translation>enthält keinen Titel des Laufs</translation>
    </message>
    <message numerus="yes">
        <source>Sources or artists overlap between training and test for %n test track(s).</source>
        <translation>
            <numerusform>Bei %n Testtitel überschneiden sich Quellen oder Interpreten zwischen Training und Test.</numerusform>
            <numerusform>Bei %n Testtiteln überschneiden sich Quellen oder Interpreten zwischen Training und Test.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sources or artists may overlap between training and test: group is none.</source>
        <translation>Quellen oder Interpreten können sich zwischen Training und Test überschneiden: group ist none.</translation>
    </message>
    <message>
        <source>This run does not record whether sources or artists overlap between training and test.</source>
        <translation>In diesem Lauf ist nicht festgehalten, ob sich Quellen oder Interpreten zwischen Training und Test überschneiden.</translation>
    </message>
    <message>
        <source>Sources or artists may overlap between training and test: the data names none.</source>
        <translation>Quellen oder Interpreten können sich zwischen Training und Test überschneiden: Die Daten nennen keine.</translation>
    </message>
    <message>
        <source>The groups are not artists, so any artists may overlap between training and test.</source>
        <translation>Die Gruppen sind keine Interpreten, daher können sich etwaige Interpreten zwischen Training und Test überschneiden.</translation>
    </message>
    <message>
        <source>Optimistic: the dictionaries have seen the test tracks, and the window figure comes from windows shuffled across folds. It is no estimate for unseen music.</source>
        <translation>Optimistisch: Die Wörterbücher haben die Testtitel gesehen, und der Fensterwert stammt aus Fenstern, die über die Folds gemischt wurden. Das ist keine Schätzung für ungesehene Musik.</translation>
    </message>
    <message>
        <source>Synthetic demo music: these figures say nothing about real recordings.</source>
        <translation>Synthetische Demomusik: Diese Zahlen sagen nichts über echte Aufnahmen aus.</translation>
    </message>
    <message>
        <source>cannot be deleted: %1</source>
        <translation>kann nicht gelöscht werden: %1</translation>
    </message>
    <message>
        <source>Fold %1 of %2</source>
        <translation>Fold %1 von %2</translation>
    </message>
    <message>
        <source>no usable audio in %1</source>
        <translation>kein brauchbares Audio in %1</translation>
    </message>
    <message>
        <source>no usable row in %1</source>
        <translation>keine brauchbare Zeile in %1</translation>
    </message>
    <message>
        <source>Reading the tracks</source>
        <translation>Titel werden gelesen</translation>
    </message>
    <message>
        <source>the row &quot;%1&quot; has no label</source>
        <translation>die Zeile „%1“ hat kein Label</translation>
    </message>
    <message>
        <source>it has no label</source>
        <translation>hat kein Label</translation>
    </message>
    <message>
        <source>there is no training row with a weight above 0</source>
        <translation>es gibt keine Trainingszeile mit einem Gewicht über 0</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Noten</translation>
    </message>
    <message>
        <source>Symbolic descriptors</source>
        <translation>Symbolische Deskriptoren</translation>
    </message>
    <message>
        <source>Counts and statistics of pitches, intervals, durations and silences.</source>
        <translation>Anzahlen und Statistiken von Tonhöhen, Intervallen, Dauern und Pausen.</translation>
    </message>
    <message>
        <source>Chord frequencies</source>
        <translation>Akkordhäufigkeiten</translation>
    </message>
    <message>
        <source>The share of each kind of chord, whatever its root.</source>
        <translation>Der Anteil jedes Akkordtyps, unabhängig vom Grundton.</translation>
    </message>
    <message>
        <source>Interval n-grams</source>
        <translation>Intervall-n-Gramme</translation>
    </message>
    <message>
        <source>How often each short sequence of intervals occurs in the top line.</source>
        <translation>Wie oft jede kurze Intervallfolge in der Oberstimme vorkommt.</translation>
    </message>
    <message>
        <source>Chord n-grams</source>
        <translation>Akkord-n-Gramme</translation>
    </message>
    <message>
        <source>How often each short progression of chords occurs, whatever the key.</source>
        <translation>Wie oft jede kurze Akkordfolge vorkommt, unabhängig von der Tonart.</translation>
    </message>
    <message>
        <source>Learnt from the training part</source>
        <translation>Aus dem Trainingsteil gelernt</translation>
    </message>
    <message>
        <source>Sparse codes of patches</source>
        <translation>Sparse Codes von Patches</translation>
    </message>
    <message>
        <source>How much whitened patches of the mel spectrum use each atom of a K-SVD dictionary.</source>
        <translation>Wie stark geweißte Patches des Mel-Spektrums jedes Atom eines K-SVD-Wörterbuchs nutzen.</translation>
    </message>
    <message>
        <source>Rhythm Pattern</source>
        <translation>Rhythmusmuster</translation>
    </message>
    <message>
        <source>How strongly the loudness of each of 24 Bark bands pulses at 60 rates, up to 10 Hz.</source>
        <translation>Wie stark die Lautheit jedes der 24 Bark-Bänder bei 60 Frequenzen bis 10 Hz pulsiert.</translation>
    </message>
    <message>
        <source>Rhythm Histogram</source>
        <translation>Rhythmushistogramm</translation>
    </message>
    <message>
        <source>How strongly all the bands together pulse at each of the 60 rates.</source>
        <translation>Wie stark alle Bänder zusammen bei jeder der 60 Frequenzen pulsieren.</translation>
    </message>
    <message>
        <source>Statistical Spectrum Descriptor</source>
        <translation>Statistischer Spektrumdeskriptor</translation>
    </message>
    <message>
        <source>Seven statistics of the loudness of each Bark band: a measure of timbre.</source>
        <translation>Sieben Kennwerte der Lautheit jedes Bark-Bands: ein Maß für die Klangfarbe.</translation>
    </message>
    <message>
        <source>Modulation Variance Descriptor</source>
        <translation>Modulationsvarianz-Deskriptor</translation>
    </message>
    <message>
        <source>Seven statistics, across the bands, of the pulse at each rate.</source>
        <translation>Sieben Kennwerte des Pulsierens bei jeder Frequenz, über die Bänder hinweg.</translation>
    </message>
    <message>
        <source>Temporal Rhythm Histogram</source>
        <translation>Zeitliches Rhythmushistogramm</translation>
    </message>
    <message>
        <source>Seven statistics of how the Rhythm Histogram changes in the course of a track.</source>
        <translation>Sieben Kennwerte dafür, wie sich das Rhythmushistogramm im Verlauf eines Titels ändert.</translation>
    </message>
    <message>
        <source>Temporal Statistical Spectrum Descriptor</source>
        <translation>Zeitlicher statistischer Spektrumdeskriptor</translation>
    </message>
    <message>
        <source>Seven statistics of how the spectrum descriptor changes in the course of a track.</source>
        <translation>Sieben Kennwerte dafür, wie sich der Spektrumdeskriptor im Verlauf eines Titels ändert.</translation>
    </message>
    <message>
        <source>Rhythm and spectrum</source>
        <translation>Rhythmus und Spektrum</translation>
    </message>
    <message>
        <source>Rhythm and spectrum of each third of a track</source>
        <translation>Rhythmus und Spektrum jedes Drittels eines Titels</translation>
    </message>
    <message>
        <source>%1, first third</source>
        <translation>%1, erstes Drittel</translation>
    </message>
    <message>
        <source>%1, middle third</source>
        <translation>%1, mittleres Drittel</translation>
    </message>
    <message>
        <source>%1, last third</source>
        <translation>%1, letztes Drittel</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianz</translation>
    </message>
    <message>
        <source>Skewness</source>
        <translation>Schiefe</translation>
    </message>
    <message>
        <source>Kurtosis</source>
        <translation>Wölbung</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Envelopes</source>
        <translation>Hüllkurven</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>Scattering</translation>
    </message>
    <message>
        <source>How deeply each band&apos;s envelope is modulated, at rates from 0.5 to 128 Hz.</source>
        <translation>Wie tief die Hüllkurve jedes Bands moduliert ist, bei Frequenzen von 0,5 bis 128 Hz.</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Timbre</source>
        <translation>Klangfarbe</translation>
    </message>
    <message>
        <source>Cepstral coefficients, their changes, and spectral contrast.</source>
        <translation>Cepstralkoeffizienten, ihre Änderungen und spektraler Kontrast.</translation>
    </message>
    <message>
        <source>Dynamics</source>
        <translation>Dynamik</translation>
    </message>
    <message>
        <source>Quantiles of each band&apos;s level and of its changes.</source>
        <translation>Quantile des Pegels jedes Bands und seiner Änderungen.</translation>
    </message>
    <message>
        <source>Band coupling</source>
        <translation>Bandkopplung</translation>
    </message>
    <message>
        <source>Which bands rise and fall together.</source>
        <translation>Welche Bänder gemeinsam steigen und fallen.</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Ripples</translation>
    </message>
    <message>
        <source>Modulation in time and across frequency together, rising and falling.</source>
        <translation>Gemeinsame Modulation über Zeit und Frequenz, steigend und fallend.</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>Beat</translation>
    </message>
    <message>
        <source>How well each band&apos;s onsets recur, at lags up to 8 s.</source>
        <translation>Wie regelmäßig die Einsätze jedes Bands wiederkehren, bei Abständen bis 8 s.</translation>
    </message>
    <message>
        <source>Groove</source>
        <translation>Groove</translation>
    </message>
    <message>
        <source>How low and high onsets follow each other within two beats.</source>
        <translation>Wie tiefe und hohe Einsätze innerhalb zweier Schläge aufeinander folgen.</translation>
    </message>
    <message>
        <source>Metre</source>
        <translation>Metrum</translation>
    </message>
    <message>
        <source>The pattern of the onsets, whatever the tempo.</source>
        <translation>Das Muster der Einsätze, unabhängig vom Tempo.</translation>
    </message>
    <message>
        <source>Fluctuation</source>
        <translation>Fluktuation</translation>
    </message>
    <message>
        <source>A rhythm pattern of twelve bands that ignores the recording&apos;s level.</source>
        <translation>Ein Rhythmusmuster aus zwölf Bändern, das den Pegel der Aufnahme ignoriert.</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Tonhöhe</translation>
    </message>
    <message>
        <source>Harmony</source>
        <translation>Harmonik</translation>
    </message>
    <message>
        <source>The kinds of chord and scale, and how fast they change, whatever the key.</source>
        <translation>Die Akkord- und Tonleitertypen und wie schnell sie wechseln, unabhängig von der Tonart.</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>How far apart the spectrum&apos;s peaks lie, together and in succession.</source>
        <translation>Wie weit die Spitzen des Spektrums auseinanderliegen, gleichzeitig und nacheinander.</translation>
    </message>
    <message>
        <source>Pitch contours</source>
        <translation>Tonhöhenverläufe</translation>
    </message>
    <message>
        <source>How long pitches last, and how they glide.</source>
        <translation>Wie lange Tonhöhen anhalten und wie sie gleiten.</translation>
    </message>
    <message>
        <source>Pitch grain</source>
        <translation>Tonhöhenfeinstruktur</translation>
    </message>
    <message>
        <source>Ripples on a scale of pitch: steady partials, vibrato and strokes.</source>
        <translation>Ripples auf einer Tonhöhenskala: stabile Teiltöne, Vibrato und Anschläge.</translation>
    </message>
    <message>
        <source>a MIDI file has no sound, which the chosen features need</source>
        <translation>eine MIDI-Datei enthält keinen Klang, den die gewählten Merkmale aber brauchen</translation>
    </message>
    <message>
        <source>its samples lie so far beyond full scale that its features overflow</source>
        <translation>die Abtastwerte liegen so weit über Vollaussteuerung, dass die Merkmale überlaufen</translation>
    </message>
    <message>
        <source>C4.5</source>
        <translation>C4.5</translation>
    </message>
    <message>
        <source>Pruning</source>
        <translation>Pruning</translation>
    </message>
    <message>
        <source>A subtree that is not expected to make fewer errors is replaced by a leaf. With raising, its largest branch may take its place instead.</source>
        <translation>Ein Teilbaum, von dem nicht weniger Fehler zu erwarten sind, wird durch ein Blatt ersetzt. Mit Anheben kann stattdessen sein größter Ast an seine Stelle treten.</translation>
    </message>
    <message>
        <source>With subtree raising</source>
        <translation>Mit Anheben von Teilbäumen</translation>
    </message>
    <message>
        <source>Without raising</source>
        <translation>Ohne Anheben</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>The chance that a leaf&apos;s true error is above its estimate. A lower value prunes more.</source>
        <translation>Die Wahrscheinlichkeit, dass der wahre Fehler eines Blatts über seiner Schätzung liegt. Ein kleinerer Wert beschneidet stärker.</translation>
    </message>
    <message>
        <source>There are too many rows for exact kernel ridge regression (see max_rows), so a form of rank %1 learnt from all of them.</source>
        <translation>Für die exakte Kernel-Ridge-Regression gibt es zu viele Zeilen (siehe max_rows), daher hat eine Form vom Rang %1 aus allen gelernt.</translation>
    </message>
    <message>
        <source>Kernel ridge</source>
        <translation>Kernel-Ridge</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>Ridge</translation>
    </message>
    <message>
        <source>A greater one gives a smoother fit. It can be chosen by leaving out each group of the training part in turn.</source>
        <translation>Ein größerer Wert ergibt eine glattere Anpassung. Er lässt sich wählen, indem reihum jede Gruppe des Trainingsteils ausgelassen wird.</translation>
    </message>
    <message>
        <source>Sharpness γ</source>
        <translation>Schärfe γ</translation>
    </message>
    <message>
        <source>A subspace&apos;s kernel is exp(−γ d), where d is the squared distance over its mean in the training part.</source>
        <translation>Der Kernel eines Teilraums ist exp(−γ d); d ist der quadrierte Abstand, geteilt durch seinen Mittelwert im Trainingsteil.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>The most principal components of a subspace. The model takes a byte for each of them and each training row.</source>
        <translation>Die Höchstzahl der Hauptkomponenten eines Teilraums. Das Modell belegt ein Byte je Komponente und Trainingszeile.</translation>
    </message>
    <message>
        <source>The exact fit&apos;s memory grows with the square of the rows: 800 MB for 10,000. With more rows, a low-rank form learns from all of them, through half this many landmarks.</source>
        <translation>Der Speicherbedarf der exakten Anpassung wächst quadratisch mit den Zeilen: 800 MB für 10.000. Bei mehr Zeilen lernt eine Form niedrigen Rangs aus allen, über halb so viele Stützpunkte wie hier angegeben.</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>there is no learner &quot;%1&quot;; the learners are %2</source>
        <translation>es gibt kein Lernverfahren „%1“; die Lernverfahren sind %2</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>Naive Bayes</translation>
    </message>
    <message>
        <source>Numeric features</source>
        <translation>Numerische Merkmale</translation>
    </message>
    <message>
        <source>Each class gives a feature one normal distribution, or a narrow one around each training value, which follows any shape but predicts more slowly.</source>
        <translation>Jede Klasse gibt einem Merkmal eine einzige Normalverteilung oder eine schmale um jeden Trainingswert, was jeder Form folgt, aber langsamer vorhersagt.</translation>
    </message>
    <message>
        <source>Normal distribution</source>
        <translation>Normalverteilung</translation>
    </message>
    <message>
        <source>Kernel density</source>
        <translation>Kerndichte</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>This many nearest training rows vote, and any that tie with the last.</source>
        <translation>So viele nächste Trainingszeilen stimmen ab, dazu alle, die mit der letzten gleichauf liegen.</translation>
    </message>
    <message>
        <source>Weight of a vote</source>
        <translation>Stimmgewicht</translation>
    </message>
    <message>
        <source>Votes count the same, or less as the distance per feature grows.</source>
        <translation>Stimmen zählen gleich viel oder umso weniger, je größer der Abstand je Merkmal ist.</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>1 / distance</source>
        <translation>1 / Abstand</translation>
    </message>
    <message>
        <source>1 − distance</source>
        <translation>1 − Abstand</translation>
    </message>
    <message>
        <source>k-NN (Euclidean)</source>
        <translation>k-NN (euklidisch)</translation>
    </message>
    <message>
        <source>k-NN (Manhattan)</source>
        <translation>k-NN (Manhattan)</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Random Forest</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>More trees give steadier probabilities, and take longer in proportion.</source>
        <translation>Mehr Bäume liefern stabilere Wahrscheinlichkeiten und brauchen entsprechend länger.</translation>
    </message>
    <message>
        <source>Features per split</source>
        <translation>Merkmale je Split</translation>
    </message>
    <message>
        <source>The number of features drawn at each node. The automatic number is the base-2 logarithm of all features, rounded down, plus 1.</source>
        <translation>Die Anzahl der Merkmale, die an jedem Knoten gezogen werden. Automatisch ist es der abgerundete Zweierlogarithmus der Merkmalsanzahl plus 1.</translation>
    </message>
    <message>
        <source>%1 rows of %2 values, with one for each label of a nominal feature, are too many for neighbours and SVMs; the limit is %3 values in all</source>
        <translation>%1 Zeilen mit je %2 Werten (einer je Ausprägung eines nominalen Merkmals) sind zu viel für Nächste-Nachbarn-Verfahren und SVMs; die Obergrenze ist insgesamt %3 Werte</translation>
    </message>
    <message>
        <source>REPTree</source>
        <translation>REPTree</translation>
    </message>
    <message>
        <source>kernel ridge regression needs a greater ridge for this data</source>
        <translation>die Kernel-Ridge-Regression braucht für diese Daten einen größeren Ridge-Wert</translation>
    </message>
    <message>
        <source>RIPPER</source>
        <translation>RIPPER</translation>
    </message>
    <message>
        <source>Smallest rule</source>
        <translation>Kleinste Regel</translation>
    </message>
    <message>
        <source>A rule stops growing before it would cover fewer rows of its class than this, counted by weight.</source>
        <translation>Eine Regel wächst nicht weiter, wenn sie sonst weniger als so viele Zeilen ihrer Klasse abdecken würde, nach Gewicht gezählt.</translation>
    </message>
    <message>
        <source>Optimisation passes</source>
        <translation>Optimierungsdurchgänge</translation>
    </message>
    <message>
        <source>Each pass tries to revise or replace every rule. Without pruning there are none.</source>
        <translation>Jeder Durchgang versucht, jede Regel zu überarbeiten oder zu ersetzen. Ohne Pruning gibt es keine.</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <source>Cost C</source>
        <translation>Kosten C</translation>
    </message>
    <message>
        <source>The penalty on training errors. A greater one fits the training rows more closely.</source>
        <translation>Die Strafe für Trainingsfehler. Ein größerer Wert passt sich den Trainingszeilen enger an.</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>A class gets its share of the votes of the pairs of classes, or a probability that is calibrated by cross-validation inside the training part, which takes longer.</source>
        <translation>Eine Klasse erhält ihren Anteil an den Stimmen der Klassenpaare oder eine per Kreuzvalidierung im Trainingsteil kalibrierte Wahrscheinlichkeit, was länger dauert.</translation>
    </message>
    <message>
        <source>Share of votes</source>
        <translation>Stimmenanteil</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Kalibriert</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Training stops when the conditions of the optimum hold to within this.</source>
        <translation>Das Training endet, wenn die Optimalitätsbedingungen bis auf diesen Wert erfüllt sind.</translation>
    </message>
    <message>
        <source>The exact fit&apos;s memory grows with the square of a class&apos;s rows: 256 MB for 2000. A larger class gets a linear or low-rank form that learns from all of them, through this many landmarks.</source>
        <translation>Der Speicherbedarf der exakten Anpassung wächst quadratisch mit den Zeilen einer Klasse: 256 MB für 2000. Eine größere Klasse erhält eine lineare Form oder eine niedrigen Rangs, die über so viele Stützpunkte aus allen Zeilen lernt.</translation>
    </message>
    <message>
        <source>rows per class</source>
        <translation>Zeilen je Klasse</translation>
    </message>
    <message>
        <source>SVM (linear)</source>
        <translation>SVM (linear)</translation>
    </message>
    <message>
        <source>SVM (quadratic)</source>
        <translation>SVM (quadratisch)</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>The kernel is the product of two rows, raised to this power.</source>
        <translation>Der Kernel ist das Skalarprodukt zweier Zeilen, in diese Potenz erhoben.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Terme</translation>
    </message>
    <message>
        <source>Adding 1 to the product brings in the terms of every lower degree.</source>
        <translation>Wird 1 zum Produkt addiert, kommen die Terme aller niedrigeren Grade hinzu.</translation>
    </message>
    <message>
        <source>Highest degree only</source>
        <translation>Nur höchster Grad</translation>
    </message>
    <message>
        <source>Lower degrees too</source>
        <translation>Auch niedrigere Grade</translation>
    </message>
    <message>
        <source>SVM (Puk)</source>
        <translation>SVM (Puk)</translation>
    </message>
    <message>
        <source>Shape ω</source>
        <translation>Form ω</translation>
    </message>
    <message>
        <source>The kernel is a Lorentzian peak at 1, and nears a Gaussian as this grows.</source>
        <translation>Bei 1 ist der Kernel eine Lorentzkurve; mit wachsendem Wert nähert er sich einer Gaußkurve.</translation>
    </message>
    <message>
        <source>Width σ</source>
        <translation>Breite σ</translation>
    </message>
    <message>
        <source>The width of the kernel&apos;s peak at half its height, in scaled features.</source>
        <translation>Die Halbwertsbreite des Kernels, in skalierten Merkmalen.</translation>
    </message>
    <message>
        <source>A class has too many rows for an exact SVM (see max_rows), so a linear or low-rank form learnt from all of them.</source>
        <translation>Eine Klasse hat zu viele Zeilen für eine exakte SVM (siehe max_rows), daher hat eine lineare Form oder eine niedrigen Rangs aus allen gelernt.</translation>
    </message>
    <message>
        <source>there are %1 classes; an SVM, with a machine for each pair, takes at most %2</source>
        <translation>es gibt %1 Klassen; eine SVM, mit einem Modell je Paar, erlaubt höchstens %2</translation>
    </message>
    <message>
        <source>a row&apos;s weight is %1; weights run from 0 to %2</source>
        <translation>das Gewicht einer Zeile ist %1; Gewichte reichen von 0 bis %2</translation>
    </message>
    <message>
        <source>the rows have %1 features, but the model takes %2</source>
        <translation>die Zeilen haben %1 Merkmale, das Modell erwartet aber %2</translation>
    </message>
    <message>
        <source>Leaves: %1</source>
        <translation>Blätter: %1</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>Knoten: %1</translation>
    </message>
    <message>
        <source>Smallest leaf</source>
        <translation>Kleinstes Blatt</translation>
    </message>
    <message>
        <source>A split must have two branches with at least this many rows, counted by weight.</source>
        <translation>Ein Split muss zwei Äste mit mindestens so vielen Zeilen haben, nach Gewicht gezählt.</translation>
    </message>
    <message>
        <source>Greatest depth</source>
        <translation>Max. Tiefe</translation>
    </message>
    <message>
        <source>The most tests between the root and a leaf.</source>
        <translation>Die Höchstzahl der Tests zwischen der Wurzel und einem Blatt.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Pruning folds</source>
        <translation>Pruning-Folds</translation>
    </message>
    <message>
        <source>One training row in this many is held out from growing, and decides what is pruned.</source>
        <translation>Eine von so vielen Trainingszeilen wird beim Aufbau zurückgehalten und entscheidet, was beschnitten wird.</translation>
    </message>
    <message>
        <source>No pruning</source>
        <translation>Kein Pruning</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC-Kurven</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>Falsch-positiv-Rate</translation>
    </message>
    <message>
        <source>True positive rate</source>
        <translation>Richtig-positiv-Rate</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Grey bars follow another protocol than this run.</source>
        <translation>Graue Balken folgen einem anderen Protokoll als dieser Lauf.</translation>
    </message>
    <message>
        <source>The experiment file, to run it again</source>
        <translation>Die Experimentdatei zum erneuten Ausführen</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Interpret</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Songtitel</translation>
    </message>
    <message>
        <source>How it was made</source>
        <translation>Entstehung</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Angabe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>Testmenge</translation>
    </message>
    <message>
        <source>Data hash</source>
        <translation>Daten-Hash</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>All random choices follow from it, the folds among them.</source>
        <translation>Alle Zufallsentscheidungen folgen daraus, auch die Folds.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 is swept twice</source>
        <translation>%1 wird doppelt variiert</translation>
    </message>
    <message>
        <source>the sweep of %1 has no values</source>
        <translation>die Messreihe über %1 hat keine Werte</translation>
    </message>
    <message>
        <source>the sweep has %1 points, and the limit is %2</source>
        <translation>die Messreihe hat %1 Punkte, die Obergrenze ist %2</translation>
    </message>
    <message>
        <source>sweeping %1 changes nothing while %2 is &quot;%3&quot;</source>
        <translation>%1 zu variieren ändert nichts, solange %2 auf „%3“ steht</translation>
    </message>
    <message>
        <source>%1 on %2 datasets</source>
        <translation>%1 auf %2 Datensätzen</translation>
    </message>
    <message>
        <source>double quotes must enclose a whole value in: %1</source>
        <translation>doppelte Anführungszeichen müssen einen ganzen Wert umschließen in: %1</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Fold</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Trainiert auf</translation>
    </message>
    <message>
        <source>Combination rules</source>
        <translation>Kombinationsregeln</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Left out, or used only in part</source>
        <translation>Ausgelassen oder nur teilweise verwendet</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Wahre Klasse</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>Vorhergesagte Klasse</translation>
    </message>
    <message>
        <source>%1: a table&apos;s name must end in .csv, .tex or .md</source>
        <translation>%1: Der Name einer Tabelle muss auf .csv, .tex oder .md enden</translation>
    </message>
    <message>
        <source>Time (min:s)</source>
        <translation>Zeit (min:s)</translation>
    </message>
    <message>
        <source>Time (h:min:s)</source>
        <translation>Zeit (h:min:s)</translation>
    </message>
    <message>
        <source>Export plot</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Grafik</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>--no-cache leaves no cache to look at</source>
        <translation>mit --no-cache gibt es keinen Cache, der sich anzeigen ließe</translation>
    </message>
    <message numerus="yes">
        <source>The cache in %1 holds %n result(s) in %2. Its limit is %3.</source>
        <translation>
            <numerusform>Der Cache in %1 enthält %n Ergebnis und belegt %2. Seine Obergrenze ist %3.</numerusform>
            <numerusform>Der Cache in %1 enthält %n Ergebnisse und belegt %2. Seine Obergrenze ist %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>--sources takes a JSON list of datasets, each with a field &quot;data&quot;</source>
        <translation>--sources erwartet eine JSON-Liste von Datensätzen, jeder mit einem Feld &quot;data&quot;</translation>
    </message>
    <message>
        <source>DATA is required</source>
        <translation>DATA ist erforderlich</translation>
    </message>
    <message>
        <source>this command takes one dataset</source>
        <translation>dieser Befehl erwartet genau einen Datensatz</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not &quot;%1&quot;</source>
        <translation>--set erwartet KEY=VALUE, nicht „%1“</translation>
    </message>
    <message>
        <source>--sweep takes KEY=A,B,C, not &quot;%1&quot;</source>
        <translation>--sweep erwartet KEY=A,B,C, nicht „%1“</translation>
    </message>
    <message>
        <source>to sweep the data, give --dataset for each dataset</source>
        <translation>für eine Messreihe über die Daten geben Sie --dataset für jeden Datensatz an</translation>
    </message>
    <message>
        <source>--data is required</source>
        <translation>--data ist erforderlich</translation>
    </message>
    <message>
        <source>a model is trained on one dataset with one value for each setting, and not on a sweep</source>
        <translation>ein Modell wird auf einem Datensatz mit einem Wert je Einstellung trainiert, nicht auf einer Messreihe</translation>
    </message>
    <message>
        <source>%1 exists and is not a model; use --overwrite to replace it</source>
        <translation>%1 existiert und ist kein Modell; verwenden Sie --overwrite zum Ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>Trained on %n track(s) and saved as %1</source>
        <translation>
            <numerusform>Auf %n Titel trainiert und als %1 gespeichert</numerusform>
            <numerusform>Auf %n Titeln trainiert und als %1 gespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>no file could be classified</source>
        <translation>keine Datei konnte klassifiziert werden</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n synthetic track(s) to %1</source>
        <translation>
            <numerusform>%n synthetischer Titel nach %1 geschrieben</numerusform>
            <numerusform>%n synthetische Titel nach %1 geschrieben</numerusform>
        </translation>
    </message>
    <message>
        <source>the result cannot be written to standard output</source>
        <translation>das Ergebnis kann nicht auf die Standardausgabe geschrieben werden</translation>
    </message>
    <message>
        <source>--format takes arff, somlib, csv or libsvm, not &quot;%1&quot;</source>
        <translation>--format erwartet arff, somlib, csv oder libsvm, nicht „%1“</translation>
    </message>
    <message>
        <source>--out is required</source>
        <translation>--out ist erforderlich</translation>
    </message>
    <message>
        <source>--features takes names, such as rp,ssd</source>
        <translation>--features erwartet Namen wie rp,ssd</translation>
    </message>
    <message numerus="yes">
        <source>Wrote the features of %n track(s):</source>
        <translation>
            <numerusform>Merkmale von %n Titel geschrieben:</numerusform>
            <numerusform>Merkmale von %n Titeln geschrieben:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n feature(s))</source>
        <translation>
            <numerusform>%1 (%n Merkmal)</numerusform>
            <numerusform>%1 (%n Merkmale)</numerusform>
        </translation>
    </message>
    <message>
        <source>Feature sets</source>
        <translation>Merkmalssätze</translation>
    </message>
    <message>
        <source>From audio.</source>
        <translation>Aus Audio.</translation>
    </message>
    <message>
        <source>From MIDI files or transcribed audio.</source>
        <translation>Aus MIDI-Dateien oder transkribiertem Audio.</translation>
    </message>
    <message numerus="yes">
        <source>, %n value(s)</source>
        <translation>
            <numerusform>, %n Wert</numerusform>
            <numerusform>, %n Werte</numerusform>
        </translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>Threads to use; by default one a core</source>
        <translation>Anzahl der Threads; standardmäßig einer je Kern</translation>
    </message>
    <message>
        <source>The seed of all random choices; by default 1</source>
        <translation>Der Seed aller Zufallsentscheidungen; standardmäßig 1</translation>
    </message>
    <message>
        <source>Where finished work is kept</source>
        <translation>Wo fertige Berechnungen abgelegt werden</translation>
    </message>
    <message>
        <source>Neither read nor write the cache</source>
        <translation>Den Cache weder lesen noch schreiben</translation>
    </message>
    <message>
        <source>Columns, where Bellbird&apos;s own choice is wrong</source>
        <translation>Spalten, falls Bellbird falsch wählt</translation>
    </message>
    <message>
        <source>What files are joined by</source>
        <translation>Worüber Dateien verknüpft werden</translation>
    </message>
    <message>
        <source>Not a feature</source>
        <translation>Kein Merkmal</translation>
    </message>
    <message>
        <source>A feature, though it seems to restate the label, the ID or the group</source>
        <translation>Ein Merkmal, auch wenn es Label, ID oder Gruppe zu wiederholen scheint</translation>
    </message>
    <message>
        <source>Replace an earlier result that differs; an input is never replaced</source>
        <translation>Ein abweichendes früheres Ergebnis ersetzen; eine Eingabe wird nie ersetzt</translation>
    </message>
    <message>
        <source>A JSON list of datasets with their columns and edits; - is standard input</source>
        <translation>Eine JSON-Liste von Datensätzen mit ihren Spalten und Änderungen; - ist die Standardeingabe</translation>
    </message>
    <message>
        <source>Folders, lists, tracks or feature files</source>
        <translation>Ordner, Listen, Titel oder Merkmalsdateien</translation>
    </message>
    <message>
        <source>Sets such as rp,ssd; &quot;list&quot; shows them</source>
        <translation>Sätze wie rp,ssd; „list“ zeigt sie</translation>
    </message>
    <message>
        <source>The folder for the files</source>
        <translation>Der Ordner für die Dateien</translation>
    </message>
    <message>
        <source>arff (the default), somlib, csv or libsvm</source>
        <translation>arff (Standard), somlib, csv oder libsvm</translation>
    </message>
    <message>
        <source>Compress the files</source>
        <translation>Die Dateien komprimieren</translation>
    </message>
    <message>
        <source>A preset or an experiment file</source>
        <translation>Eine Vorlage oder eine Experimentdatei</translation>
    </message>
    <message>
        <source>A folder with a subfolder per class, a CSV list or a feature file</source>
        <translation>Ein Ordner mit einem Unterordner je Klasse, eine CSV-Liste oder eine Merkmalsdatei</translation>
    </message>
    <message>
        <source>Change a setting; &quot;list&quot; shows them</source>
        <translation>Eine Einstellung ändern; „list“ zeigt sie</translation>
    </message>
    <message>
        <source>More than one machine</source>
        <translation>Mehrere Rechner</translation>
    </message>
    <message>
        <source>Do one share of the work, and leave it in the cache</source>
        <translation>Einen Teil der Arbeit erledigen und im Cache ablegen</translation>
    </message>
    <message>
        <source>Stop after the shard&apos;s tracks</source>
        <translation>Nach den Titeln des Shards aufhören</translation>
    </message>
    <message>
        <source>Run nothing, but write a script for Slurm</source>
        <translation>Nichts ausführen, sondern ein Skript für Slurm schreiben</translation>
    </message>
    <message>
        <source>The size of the script&apos;s job arrays; by default 10</source>
        <translation>Die Größe der Job-Arrays des Skripts; standardmäßig 10</translation>
    </message>
    <message>
        <source>Run each value; one that holds commas stands in double quotes</source>
        <translation>Jeden Wert ausführen; Werte mit Kommas stehen in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>Run on this dataset too; several paths after it make one dataset</source>
        <translation>Auch auf diesem Datensatz ausführen; mehrere Pfade danach bilden einen Datensatz</translation>
    </message>
    <message>
        <source>Store the run, or a sweep&apos;s runs, in this folder</source>
        <translation>Den Lauf oder die Läufe einer Messreihe in diesem Ordner speichern</translation>
    </message>
    <message>
        <source>Two or more stored runs</source>
        <translation>Zwei oder mehr gespeicherte Läufe</translation>
    </message>
    <message>
        <source>Also write the table as .csv, .tex or .md</source>
        <translation>Die Tabelle auch als .csv, .tex oder .md schreiben</translation>
    </message>
    <message>
        <source>A stored run</source>
        <translation>Ein gespeicherter Lauf</translation>
    </message>
    <message>
        <source>The page to write</source>
        <translation>Die zu schreibende Seite</translation>
    </message>
    <message>
        <source>Stored runs, which are rewritten</source>
        <translation>Gespeicherte Läufe, die neu geschrieben werden</translation>
    </message>
    <message>
        <source>Where the data is now</source>
        <translation>Wo die Daten jetzt liegen</translation>
    </message>
    <message>
        <source>Count the data&apos;s tracks and classes, and list its problems</source>
        <translation>Titel und Klassen der Daten zählen und Probleme auflisten</translation>
    </message>
    <message>
        <source>Compute features and write a file for each set</source>
        <translation>Merkmale berechnen und je Satz eine Datei schreiben</translation>
    </message>
    <message>
        <source>Evaluate an experiment, or a sweep of them</source>
        <translation>Ein Experiment oder eine Messreihe auswerten</translation>
    </message>
    <message>
        <source>A test set, in place of cross-validation</source>
        <translation>Eine Testmenge statt Kreuzvalidierung</translation>
    </message>
    <message>
        <source>The labels: a column, tag:NAME, directory:LEVEL, name:PART or pattern:REGEX</source>
        <translation>Die Labels: eine Spalte, tag:NAME, directory:LEVEL, name:PART oder pattern:REGEX</translation>
    </message>
    <message>
        <source>What stays in one fold: a column, tag:NAME, directory:LEVEL, name:PART or pattern:REGEX</source>
        <translation>Was in einem Fold bleibt: eine Spalte, tag:NAME, directory:LEVEL, name:PART oder pattern:REGEX</translation>
    </message>
    <message>
        <source>The column that holds the dataset&apos;s own folds or split</source>
        <translation>Die Spalte mit den eigenen Folds oder der eigenen Aufteilung des Datensatzes</translation>
    </message>
    <message>
        <source>The column of a table that names its audio files; empty to read the table as features</source>
        <translation>Die Spalte einer Tabelle, die deren Audiodateien nennt; leer, um die Tabelle als Merkmale zu lesen</translation>
    </message>
    <message>
        <source>Train a model on all the data and save it</source>
        <translation>Ein Modell auf allen Daten trainieren und speichern</translation>
    </message>
    <message>
        <source>The model file to write</source>
        <translation>Die zu schreibende Modelldatei</translation>
    </message>
    <message>
        <source>Classify tracks, or rows of features, with a saved model</source>
        <translation>Titel oder Merkmalszeilen mit einem gespeicherten Modell klassifizieren</translation>
    </message>
    <message>
        <source>A file written by &quot;train&quot;; by default the built-in genre model</source>
        <translation>Eine von „train“ geschriebene Datei; standardmäßig das eingebaute Genremodell</translation>
    </message>
    <message>
        <source>Tracks, folders, lists or feature files</source>
        <translation>Titel, Ordner, Listen oder Merkmalsdateien</translation>
    </message>
    <message>
        <source>Write a recording&apos;s notes as a MIDI file</source>
        <translation>Die Noten einer Aufnahme als MIDI-Datei schreiben</translation>
    </message>
    <message>
        <source>An audio file</source>
        <translation>Eine Audiodatei</translation>
    </message>
    <message>
        <source>The MIDI file to write</source>
        <translation>Die zu schreibende MIDI-Datei</translation>
    </message>
    <message>
        <source>Test stored runs against the first of them</source>
        <translation>Gespeicherte Läufe gegen den ersten davon testen</translation>
    </message>
    <message>
        <source>Write a stored run as one HTML page</source>
        <translation>Einen gespeicherten Lauf als eine HTML-Seite schreiben</translation>
    </message>
    <message>
        <source>Point stored runs at data that has moved</source>
        <translation>Gespeicherte Läufe mit verschobenen Daten verknüpfen</translation>
    </message>
    <message>
        <source>Synthesise a small collection to try things on</source>
        <translation>Eine kleine Sammlung zum Ausprobieren synthetisieren</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Ein neuer oder leerer Ordner</translation>
    </message>
    <message>
        <source>Show, clear or limit the cache</source>
        <translation>Den Cache anzeigen, leeren oder begrenzen</translation>
    </message>
    <message>
        <source>Delete all cached results</source>
        <translation>Alle Ergebnisse im Cache löschen</translation>
    </message>
    <message>
        <source>Set the most that the cache may hold, such as 20GB</source>
        <translation>Die Höchstgröße des Caches festlegen, etwa 20GB</translation>
    </message>
    <message>
        <source>Show the presets, their settings and the feature sets</source>
        <translation>Die Vorlagen, ihre Einstellungen und die Merkmalssätze anzeigen</translation>
    </message>
    <message>
        <source>Bellbird: music classification experiments</source>
        <translation>Bellbird: Experimente zur Musikklassifikation</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>nicht genug Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Subspace</source>
        <translation>Teilraum</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Zugeordnet</translation>
    </message>
    <message>
        <source>%1 (optimistic)</source>
        <translation>%1 (optimistisch)</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Confusion matrix, with a row for each true class</source>
        <translation>Konfusionsmatrix, mit einer Zeile je wahrer Klasse</translation>
    </message>
    <message>
        <source>Mean probability</source>
        <translation>Mittlere Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Most confident mistakes</source>
        <translation>Fehler mit höchster Konfidenz</translation>
    </message>
    <message>
        <source>Times wrong</source>
        <translation>Wie oft falsch</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Accuracy per track</source>
        <translation>Genauigkeit je Titel</translation>
    </message>
    <message>
        <source>Accuracy per window</source>
        <translation>Genauigkeit je Fenster</translation>
    </message>
    <message>
        <source>Deviation between folds</source>
        <translation>Streuung der Folds</translation>
    </message>
    <message>
        <source>true \ predicted</source>
        <translation>wahr \ vorhergesagt</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 bis %L2</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>k. A.</translation>
    </message>
    <message>
        <source>Cannot be tested</source>
        <translation>Nicht testbar</translation>
    </message>
    <message>
        <source>No clear difference</source>
        <translation>Kein klarer Unterschied</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Better on shared tracks</source>
        <translation>Besser auf gemeinsamen Titeln</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Schlechter</translation>
    </message>
    <message>
        <source>Worse on shared tracks</source>
        <translation>Schlechter auf gemeinsamen Titeln</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Gütemaße</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Gütemaß</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Balancierte Genauigkeit</translation>
    </message>
    <message>
        <source>Majority baseline</source>
        <translation>Mehrheits-Baseline</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Mean AUC</source>
        <translation>Mittlere AUC</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>Kalibrierungsfehler</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Published accuracies on GTZAN</source>
        <translation>Veröffentlichte Genauigkeiten auf GTZAN</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Comparable</source>
        <translation>Vergleichbar</translation>
    </message>
    <message>
        <source>Pretrained</source>
        <translation>Vortrainiert</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Runs against the baseline %1</source>
        <translation>Läufe gegen die Baseline %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Balanciert</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>p (t-test)</source>
        <translation>p (t-Test)</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Mehrheit</translation>
    </message>
    <message>
        <source>p (McNemar)</source>
        <translation>p (McNemar)</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>%1, with Holm-adjusted p-values</source>
        <translation>%1, mit Holm-korrigierten p-Werten</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Baseline</translation>
    </message>
    <message>
        <source>A finding is at the 5 % level, by the corrected resampled t-test where the folds are shared, and else by McNemar&apos;s test, which cannot see the luck of the training sets.</source>
        <translation>Ein Befund gilt auf dem 5-%-Niveau: bei gemeinsamen Folds nach dem korrigierten Resampled-t-Test, sonst nach dem McNemar-Test, der den Zufall der Trainingsmengen nicht erfasst.</translation>
    </message>
    <message>
        <source>The p-values are adjusted for the number of runs by Holm&apos;s method.</source>
        <translation>Die p-Werte sind nach Holm für die Anzahl der Läufe korrigiert.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>It has seen its test tracks, so a lead says nothing of unseen music.</source>
        <translation>Der Lauf hat seine Testtitel gesehen, ein Vorsprung sagt also nichts über ungesehene Musik.</translation>
    </message>
    <message>
        <source>It was stored without its groups, so intervals and p-values may be too small.</source>
        <translation>Der Lauf wurde ohne seine Gruppen gespeichert, daher können Intervalle und p-Werte zu klein sein.</translation>
    </message>
    <message>
        <source>Sources or artists may overlap between training and test, so the scores may be too high, and the intervals and p-values too small.</source>
        <translation>Quellen oder Interpreten können sich zwischen Training und Test überschneiden, daher können die Gütemaße zu hoch und die Intervalle und p-Werte zu klein sein.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>subspace \ learner</source>
        <translation>Teilraum \ Lernverfahren</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>%1 (used)</source>
        <translation>%1 (verwendet)</translation>
    </message>
    <message>
        <source>Best single, %1 on %2 (chosen after the fact)</source>
        <translation>Bestes Einzelmodell, %1 auf %2 (nachträglich gewählt)</translation>
    </message>
    <message>
        <source>It has the settings of %1, with %2.</source>
        <translation>Es hat die Einstellungen von %1, mit %2.</translation>
    </message>
    <message>
        <source>%1 of %2 by weight</source>
        <translation>%1 von %2 nach Gewicht</translation>
    </message>
    <message>
        <source>%1 alone on %2</source>
        <translation>%1 allein auf %2</translation>
    </message>
    <message>
        <source>As learnt in the first fold:</source>
        <translation>Wie im ersten Fold gelernt:</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s).</source>
        <translation>
            <numerusform>%n Merkmal.</numerusform>
            <numerusform>%n Merkmale.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n track(s), %1 long in all.</source>
        <translation>
            <numerusform>%n Titel, insgesamt %1 lang.</numerusform>
            <numerusform>%n Titel, insgesamt %1 lang.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is synthetic demo music.</source>
        <translation>Dies ist synthetische Demomusik.</translation>
    </message>
    <message>
        <source>Problems:</source>
        <translation>Probleme:</translation>
    </message>
    <message>
        <source>The audit found nothing.</source>
        <translation>Die Prüfung hat nichts gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>The audit has %n finding(s).</source>
        <translation>
            <numerusform>Die Prüfung ergab %n Befund.</numerusform>
            <numerusform>Die Prüfung ergab %n Befunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2):</source>
        <translation>%1 (%2):</translation>
    </message>
    <message>
        <source>Seconds: %1</source>
        <translation>Sekunden: %1</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>- `%1=%2` (%3): %4.</source>
        <translation>- `%1=%2` (%3): %4.</translation>
    </message>
    <message>
        <source>%1: a report&apos;s name must end in .html</source>
        <translation>%1: Der Name eines Berichts muss auf .html enden</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>a MIDI file already; only audio is transcribed</source>
        <translation>bereits eine MIDI-Datei; nur Audio wird transkribiert</translation>
    </message>
    <message>
        <source>%1 exists and is not a MIDI file; use --overwrite to replace it</source>
        <translation>%1 existiert und ist keine MIDI-Datei; verwenden Sie --overwrite zum Ersetzen</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>Transkription</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n note(s) to %1</source>
        <translation>
            <numerusform>%n Note nach %1 geschrieben</numerusform>
            <numerusform>%n Noten nach %1 geschrieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Synthetic demo</source>
        <translation>Synthetische Demo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln track(s)</source>
        <translation>
            <numerusform>%Ln Titel</numerusform>
            <numerusform>%Ln Titel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n Klasse</numerusform>
            <numerusform>%n Klassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln without a label</source>
        <translation>
            <numerusform>%Ln ohne Label</numerusform>
            <numerusform>%Ln ohne Label</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s)</source>
        <translation>
            <numerusform>%Ln Merkmal</numerusform>
            <numerusform>%Ln Merkmale</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of them for testing, from %2</source>
        <translation>davon %L1 zum Testen, aus %2</translation>
    </message>
    <message>
        <source>numeric</source>
        <translation>numerisch</translation>
    </message>
    <message>
        <source>nominal</source>
        <translation>nominal</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>unusable</source>
        <translation>unbrauchbar</translation>
    </message>
    <message>
        <source>had no label</source>
        <translation>hatte kein Label</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>war %1</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 kHz, %n channel(s)</source>
        <translation>
            <numerusform>%1, %2 kHz, %n Kanal</numerusform>
            <numerusform>%1, %2 kHz, %n Kanäle</numerusform>
        </translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Save as MIDI…</source>
        <translation>Als MIDI speichern…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s). Zoom in to read short chords.</source>
        <translation>
            <numerusform>%Ln Note. Zoomen Sie hinein, um kurze Akkorde zu lesen.</numerusform>
            <numerusform>%Ln Noten. Zoomen Sie hinein, um kurze Akkorde zu lesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s), estimated from the sound. Zoom in to read short chords.</source>
        <translation>
            <numerusform>%Ln Note, aus dem Klang geschätzt. Zoomen Sie hinein, um kurze Akkorde zu lesen.</numerusform>
            <numerusform>%Ln Noten, aus dem Klang geschätzt. Zoomen Sie hinein, um kurze Akkorde zu lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the transcription as</source>
        <translation>Transkription speichern unter</translation>
    </message>
    <message>
        <source>Modulation frequency (Hz)</source>
        <translation>Modulationsfrequenz (Hz)</translation>
    </message>
    <message>
        <source>Critical band (Bark)</source>
        <translation>Frequenzgruppe (Bark)</translation>
    </message>
    <message>
        <source>%L1 to %L2 Hz</source>
        <translation>%L1 bis %L2 Hz</translation>
    </message>
    <message>
        <source>%L1 Hz (%L2 a minute)</source>
        <translation>%L1 Hz (%L2 pro Minute)</translation>
    </message>
    <message>
        <source>%1, %2: %L3</source>
        <translation>%1, %2: %L3</translation>
    </message>
    <message>
        <source>Statistic of the loudness (sone)</source>
        <translation>Statistik der Lautheit (Sone)</translation>
    </message>
    <message>
        <source>Within its column</source>
        <translation>Innerhalb der Spalte</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>Rhythm pattern</source>
        <translation>Rhythmusmuster</translation>
    </message>
    <message>
        <source>Rhythm histogram</source>
        <translation>Rhythmushistogramm</translation>
    </message>
    <message>
        <source>Statistical spectrum descriptor</source>
        <translation>Statistischer Spektrumdeskriptor</translation>
    </message>
    <message>
        <source>unsure (%1)</source>
        <translation>unsicher (%1)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Stille</translation>
    </message>
    <message>
        <source>Unsure (%1)</source>
        <translation>Unsicher (%1)</translation>
    </message>
    <message>
        <source>silence</source>
        <translation>Stille</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Lernverfahren</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Nothing has been opened yet</source>
        <translation>Noch nichts geöffnet</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>System theme</source>
        <translation>Systemdesign</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>System language</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>The language changes when Bellbird starts again.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Bellbird.</translation>
    </message>
    <message>
        <source>About Bellbird</source>
        <translation>Über Bellbird</translation>
    </message>
    <message>
        <source>Bellbird %1
A workbench for music classification experiments.

The German and Spanish translations are machine-made.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Bellbird %1
Eine Arbeitsumgebung für Experimente zur Musikklassifikation.

Die deutsche und die spanische Übersetzung sind maschinell erstellt.

Freie Software unter der GNU General Public License, Version 3 oder neuer.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Cache…</source>
        <translation>Cache…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>E&amp;xperiment</source>
        <translation>E&amp;xperiment</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3 (%4)</source>
        <translation>%1 für %2 gehalten: %3 (%4)</translation>
    </message>
    <message>
        <source>%1 recognised: %2 (%3)</source>
        <translation>%1 erkannt: %2 (%3)</translation>
    </message>
    <message>
        <source>Predicted class, by number</source>
        <translation>Vorhergesagte Klasse, nach Nummer</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Was gezählt wird</translation>
    </message>
    <message>
        <source>Accuracy by class</source>
        <translation>Genauigkeit nach Klasse</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>% of row</source>
        <translation>% der Zeile</translation>
    </message>
    <message>
        <source>% of column</source>
        <translation>% der Spalte</translation>
    </message>
    <message>
        <source>As shares of a row, the diagonal is the recall; of a column, the precision.</source>
        <translation>Als Anteil einer Zeile ist die Diagonale die Trefferquote, als Anteil einer Spalte die Präzision.</translation>
    </message>
    <message>
        <source>Most confused</source>
        <translation>Meistverwechselte</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Alle Klassen</translation>
    </message>
    <message>
        <source>With all classes, zoom in to read the names and counts.</source>
        <translation>Zoomen Sie bei allen Klassen hinein, um Namen und Anzahlen zu lesen.</translation>
    </message>
    <message>
        <source>Export as a table…</source>
        <translation>Als Tabelle exportieren…</translation>
    </message>
    <message>
        <source>Back to the classes</source>
        <translation>Zurück zu den Klassen</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>The %1 most confused of %2 classes</source>
        <translation>Die %1 meistverwechselten von %2 Klassen</translation>
    </message>
    <message>
        <source>Rows count by their weights</source>
        <translation>Zeilen zählen nach ihrem Gewicht</translation>
    </message>
    <message>
        <source>Per cent of each true class</source>
        <translation>Prozent jeder wahren Klasse</translation>
    </message>
    <message>
        <source>Per cent of each predicted class</source>
        <translation>Prozent jeder vorhergesagten Klasse</translation>
    </message>
    <message>
        <source>Classes shown</source>
        <translation>Angezeigte Klassen</translation>
    </message>
    <message>
        <source>Counts or percentages</source>
        <translation>Anzahlen oder Prozente</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Click a cell of the matrix, or use the arrow keys, for its tracks.</source>
        <translation>Klicken Sie auf eine Zelle der Matrix oder nutzen Sie die Pfeiltasten, um ihre Titel zu sehen.</translation>
    </message>
    <message>
        <source>Tracks in this cell</source>
        <translation>Titel in dieser Zelle</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Time by stage</source>
        <translation>Zeit je Phase</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Time of the models, over all threads</source>
        <translation>Zeit der Modelle, über alle Threads</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>Inner accuracy</source>
        <translation>Innere Genauigkeit</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Each point is a pair of members; the line is the Pareto front</source>
        <translation>Jeder Punkt ist ein Paar von Mitgliedern; die Linie ist die Pareto-Front</translation>
    </message>
    <message>
        <source>Agreement (kappa)</source>
        <translation>Übereinstimmung (Kappa)</translation>
    </message>
    <message>
        <source>Mean error (%)</source>
        <translation>Mittlerer Fehler (%)</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Kappa-error diagram</source>
        <translation>Kappa-Fehler-Diagramm</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Best single</source>
        <translation>Bestes Einzelmodell</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Genauigkeit (%)</translation>
    </message>
    <message>
        <source>Weight (%)</source>
        <translation>Gewicht (%)</translation>
    </message>
    <message>
        <source>Training time (s)</source>
        <translation>Trainingszeit (s)</translation>
    </message>
    <message>
        <source>Test time (s)</source>
        <translation>Testzeit (s)</translation>
    </message>
    <message>
        <source>The best single model, %1, is chosen after the fact, so its figure is optimistic.</source>
        <translation>Das beste Einzelmodell, %1, wird nachträglich gewählt, daher ist sein Wert optimistisch.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>As learnt in the first fold</source>
        <translation>Wie im ersten Fold gelernt</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>A whole class…</source>
        <translation>Ganze Klasse…</translation>
    </message>
    <message>
        <source>Mean of the tracks of %1</source>
        <translation>Mittel der Titel von %1</translation>
    </message>
    <message>
        <source>Class dictionary</source>
        <translation>Klassenwörterbuch</translation>
    </message>
    <message>
        <source>Share of the code (%)</source>
        <translation>Anteil am Code (%)</translation>
    </message>
    <message>
        <source>Atom usage</source>
        <translation>Atomnutzung</translation>
    </message>
    <message>
        <source>Optimistic (full-data protocol)</source>
        <translation>Optimistisch (Gesamtdaten-Protokoll)</translation>
    </message>
    <message>
        <source>Synthetic demo music</source>
        <translation>Synthetische Demomusik</translation>
    </message>
    <message>
        <source>Fold %1, repeat %2</source>
        <translation>Fold %1, Wiederholung %2</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>Fold %1</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Alles anzeigen</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Cursor bewegen</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>Am Cursor klicken</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Open the row</source>
        <translation>Zeile öffnen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Sort or export</source>
        <translation>Sortieren oder exportieren</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabs</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Per track</source>
        <translation>Je Titel</translation>
    </message>
    <message>
        <source>Per window</source>
        <translation>Je Fenster</translation>
    </message>
    <message>
        <source>SD, tracks</source>
        <translation>SD, Titel</translation>
    </message>
    <message>
        <source>SD, windows</source>
        <translation>SD, Fenster</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Training tracks</source>
        <translation>Trainingstitel</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Best, chosen on the test folds</source>
        <translation>Bester Punkt, anhand der Test-Folds gewählt</translation>
    </message>
    <message>
        <source>Level (dBFS)</source>
        <translation>Pegel (dBFS)</translation>
    </message>
    <message>
        <source>%1, %L2 Hz: %L3 dB</source>
        <translation>%1, %L2 Hz: %L3 dB</translation>
    </message>
    <message>
        <source>%L1 s, %L2 Hz: %L3 dB</source>
        <translation>%L1 s, %L2 Hz: %L3 dB</translation>
    </message>
    <message>
        <source>Frequency (kHz)</source>
        <translation>Frequenz (kHz)</translation>
    </message>
    <message>
        <source>Frequency (Hz)</source>
        <translation>Frequenz (Hz)</translation>
    </message>
    <message>
        <source>it is part of the open data, which is never changed. Choose another name.</source>
        <translation>gehört zu den geöffneten Daten, die nie geändert werden. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>its name is not in UTF-8, so a list cannot hold it</source>
        <translation>der Name ist nicht in UTF-8, daher kann eine Liste ihn nicht aufnehmen</translation>
    </message>
    <message>
        <source>CSV cannot hold the weights of the rows. Save them as ARFF.</source>
        <translation>CSV kann die Gewichte der Zeilen nicht aufnehmen. Speichern Sie sie als ARFF.</translation>
    </message>
    <message>
        <source>A long recording needs a temporary file in %1, which cannot be written: %2</source>
        <translation>Eine lange Aufnahme braucht eine temporäre Datei in %1, die nicht geschrieben werden kann: %2</translation>
    </message>
    <message>
        <source>every track is in the test set, so there is nothing to learn from</source>
        <translation>alle Titel liegen in der Testmenge, zum Lernen bleibt also nichts</translation>
    </message>
    <message>
        <source>only a K-SVD model has dictionaries, and this one is of another kind</source>
        <translation>nur ein K-SVD-Modell hat Wörterbücher, und dieses ist von anderer Art</translation>
    </message>
    <message>
        <source>every test row has the weight 0, so no score is defined</source>
        <translation>jede Testzeile hat das Gewicht 0, daher ist kein Gütemaß definiert</translation>
    </message>
    <message>
        <source>the cache did not keep this shard&apos;s folds</source>
        <translation>der Cache hat die Folds dieses Shards nicht behalten</translation>
    </message>
    <message>
        <source>a shard is I/N, with I from 1 to N and N at most %1, not &quot;%2&quot;</source>
        <translation>ein Shard hat die Form I/N, mit I von 1 bis N und N höchstens %1, nicht „%2“</translation>
    </message>
    <message>
        <source>shards hand on their work through the cache, so there must be one</source>
        <translation>Shards geben ihre Arbeit über den Cache weiter, daher muss es einen geben</translation>
    </message>
    <message>
        <source>Training songs used</source>
        <translation>Genutzte Trainingsstücke</translation>
    </message>
    <message>
        <source>Below 100 %, each fold learns from a sample of its training part, drawn in whole groups from every class. The test folds stay the same, so a sweep of this is a learning curve.</source>
        <translation>Unter 100 % lernt jeder Fold aus einer Stichprobe seines Trainingsteils, die in ganzen Gruppen aus jeder Klasse gezogen wird. Die Test-Folds bleiben gleich; eine Messreihe darüber ist also eine Lernkurve.</translation>
    </message>
    <message>
        <source>The features &quot;%1&quot; exist only within a run, and cannot be mapped.</source>
        <translation>Die Merkmale „%1“ existieren nur innerhalb eines Laufs und lassen sich nicht als Karte darstellen.</translation>
    </message>
    <message>
        <source>The features &quot;%1&quot; have %L2 dimensions, and a map takes at most %L3.</source>
        <translation>Die Merkmale „%1“ haben %L2 Dimensionen, eine Karte erlaubt höchstens %L3.</translation>
    </message>
    <message>
        <source>The features &quot;%1&quot; are the same throughout, so there is nothing to map.</source>
        <translation>Die Merkmale „%1“ sind überall gleich, es gibt also nichts darzustellen.</translation>
    </message>
    <message>
        <source>Finding the principal components</source>
        <translation>Hauptkomponenten werden berechnet</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>Nachbarn werden gesucht</translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation>Karte wird angeordnet</translation>
    </message>
    <message>
        <source>the kernel&apos;s values are too large to compute with</source>
        <translation>die Werte des Kernels sind zu groß, um damit zu rechnen</translation>
    </message>
    <message>
        <source>All test tracks are of one group, so there are no intervals.</source>
        <translation>Alle Testtitel gehören zu einer Gruppe, daher gibt es keine Intervalle.</translation>
    </message>
    <message>
        <source>The intervals are at 95 % and rest on %L1 tracks in %L2 independent groups.</source>
        <translation>Die Intervalle haben das Niveau 95 % und beruhen auf %L1 Titeln in %L2 unabhängigen Gruppen.</translation>
    </message>
    <message>
        <source>The intervals are at 95 % and rest on %L1 tracks in %L2 groups. They understate the uncertainty if groups share an artist or source, with each other or with training.</source>
        <translation>Die 95-%-Intervalle beruhen auf %L1 Titeln in %L2 Gruppen. Sie unterschätzen die Unsicherheit, wenn Gruppen untereinander oder mit dem Training einen Interpreten oder eine Quelle gemeinsam haben.</translation>
    </message>
    <message>
        <source>Test rows count by their weights.</source>
        <translation>Testzeilen zählen nach ihrem Gewicht.</translation>
    </message>
    <message>
        <source>A track that was tested again does not count as a new one.</source>
        <translation>Ein erneut getesteter Titel zählt nicht als neuer.</translation>
    </message>
    <message>
        <source>This run was stored without its groups, so the intervals may be too narrow.</source>
        <translation>Dieser Lauf wurde ohne seine Gruppen gespeichert, daher können die Intervalle zu schmal sein.</translation>
    </message>
    <message>
        <source>Neither test applies, since it shares no test track with the baseline.</source>
        <translation>Keiner der Tests ist anwendbar, da der Lauf keinen Testtitel mit der Baseline teilt.</translation>
    </message>
    <message>
        <source>The difference is that on the shared test tracks: %L1 of its %L2 and of the baseline&apos;s %L3.</source>
        <translation>Die Differenz gilt für die gemeinsamen Testtitel: %L1 von %L2 des Laufs und von %L3 der Baseline.</translation>
    </message>
    <message>
        <source>Tracks left out for having the same name but another sound: %L1.</source>
        <translation>Wegen gleichen Namens bei anderem Klang ausgelassene Titel: %L1.</translation>
    </message>
    <message>
        <source>Tracks left out for having another true class: %L1.</source>
        <translation>Wegen anderer wahrer Klasse ausgelassene Titel: %L1.</translation>
    </message>
    <message>
        <source>Tracks left out for having another weight: %L1.</source>
        <translation>Wegen anderen Gewichts ausgelassene Titel: %L1.</translation>
    </message>
    <message>
        <source>The t-test does not apply, since its folds are not the baseline&apos;s. Runs share folds if their data, seed, folds and grouping are the same.</source>
        <translation>Der t-Test ist nicht anwendbar, da die Folds nicht die der Baseline sind. Läufe teilen ihre Folds, wenn Daten, Seed, Folds und Gruppierung gleich sind.</translation>
    </message>
    <message>
        <source>The t-test does not apply, since it needs several folds and there is one test set.</source>
        <translation>Der t-Test ist nicht anwendbar, da er mehrere Folds braucht und es nur eine Testmenge gibt.</translation>
    </message>
    <message>
        <source>The t-test uses the %L1 folds that both runs have.</source>
        <translation>Der t-Test verwendet die %L1 Folds, die beide Läufe haben.</translation>
    </message>
    <message>
        <source>The t-test does not apply, since the difference is the same in every fold.</source>
        <translation>Der t-Test ist nicht anwendbar, da die Differenz in jedem Fold gleich ist.</translation>
    </message>
    <message>
        <source>McNemar&apos;s test does not apply, since all shared tracks are of one group.</source>
        <translation>Der McNemar-Test ist nicht anwendbar, da alle gemeinsamen Titel zu einer Gruppe gehören.</translation>
    </message>
    <message>
        <source>None of the published figures is comparable with it.</source>
        <translation>Keiner der veröffentlichten Werte ist damit vergleichbar.</translation>
    </message>
    <message>
        <source>This run is tested on the fault-filtered list, but trains on %1 clips and not on that split&apos;s %2.</source>
        <translation>Dieser Lauf wird auf der fehlerbereinigten Liste getestet, trainiert aber auf %1 Clips statt auf den %2 dieser Aufteilung.</translation>
    </message>
    <message>
        <source>This run follows the fault-filtered split, which keeps nearly all test artists out of training. Only the figures for that split are comparable with it.</source>
        <translation>Dieser Lauf folgt der fehlerbereinigten Aufteilung (fault-filtered), die fast alle Testinterpreten aus dem Training heraushält. Nur die Werte für diese Aufteilung sind mit ihm vergleichbar.</translation>
    </message>
    <message>
        <source>This run&apos;s folds were given, not drawn at random.</source>
        <translation>Die Folds dieses Laufs waren vorgegeben, nicht zufällig gezogen.</translation>
    </message>
    <message>
        <source>This run keeps groups such as artists together, which is much harder than random folds, and trains on more clips than the fault-filtered split.</source>
        <translation>Dieser Lauf hält Gruppen wie Interpreten zusammen, was viel schwerer ist als zufällige Folds, und trainiert auf mehr Clips als die fehlerbereinigte Aufteilung.</translation>
    </message>
    <message>
        <source>This run trains on only %1 clips in a fold; ten folds train on 900.</source>
        <translation>Dieser Lauf trainiert in einem Fold auf nur %1 Clips; bei zehn Folds sind es 900.</translation>
    </message>
    <message>
        <source>This run&apos;s dictionaries have seen the test clips. Only the full-data figure is comparable with it, and both are optimistic.</source>
        <translation>Die Wörterbücher dieses Laufs haben die Testclips gesehen. Nur der Gesamtdaten-Wert ist mit ihm vergleichbar, und beide sind optimistisch.</translation>
    </message>
    <message>
        <source>This run uses random folds, so the figures for those are comparable with it. Artists on both sides of a fold flatter them all.</source>
        <translation>Dieser Lauf verwendet zufällige Folds, daher sind die Werte dafür mit ihm vergleichbar. Interpreten auf beiden Seiten eines Folds schönen sie alle.</translation>
    </message>
    <message>
        <source>It is a little stricter, as it keeps repeated recordings in one fold.</source>
        <translation>Er ist etwas strenger, da er Duplikate in einem Fold hält.</translation>
    </message>
    <message>
        <source>Random folds</source>
        <translation>Zufällige Folds</translation>
    </message>
    <message>
        <source>Fault-filtered split</source>
        <translation>Fehlerbereinigte Aufteilung</translation>
    </message>
    <message>
        <source>Sparse features</source>
        <translation>Sparse-Merkmale</translation>
    </message>
    <message>
        <source>Timbre, rhythm, pitch</source>
        <translation>Klangfarbe, Rhythmus, Tonhöhe</translation>
    </message>
    <message>
        <source>Best not pretrained</source>
        <translation>Bestes ohne Vortraining</translation>
    </message>
    <message>
        <source>This run classifies slices of the clips, not whole ones.</source>
        <translation>Dieser Lauf klassifiziert Ausschnitte der Clips, nicht ganze Clips.</translation>
    </message>
    <message>
        <source>Some clips have other labels than GTZAN gives them.</source>
        <translation>Einige Clips haben andere Labels als in GTZAN.</translation>
    </message>
    <message>
        <source>This run tests %1 of the 1000 clips, and not the fault-filtered list.</source>
        <translation>Dieser Lauf testet %1 der 1000 Clips und nicht die fehlerbereinigte Liste.</translation>
    </message>
    <message>
        <source>compare needs at least two runs</source>
        <translation>compare braucht mindestens zwei Läufe</translation>
    </message>
    <message>
        <source>Point %1 of %2: %3</source>
        <translation>Punkt %1 von %2: %3</translation>
    </message>
    <message>
        <source>every point of the sweep failed</source>
        <translation>alle Punkte der Messreihe sind fehlgeschlagen</translation>
    </message>
    <message>
        <source>Shard %1 is done (tracks: %2, folds: %3). The same command without --shard assembles the result.</source>
        <translation>Shard %1 ist fertig (Titel: %2, Folds: %3). Derselbe Befehl ohne --shard setzt das Ergebnis zusammen.</translation>
    </message>
    <message>
        <source>Wrote the script. Submit its jobs with: %1</source>
        <translation>Das Skript ist geschrieben. Reichen Sie seine Jobs ein mit: %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1, atom %2</source>
        <translation>%1, Atom %2</translation>
    </message>
    <message>
        <source>Open a collection of audio to see how it is used.</source>
        <translation>Öffnen Sie eine Audiosammlung, um seine Nutzung zu sehen.</translation>
    </message>
    <message>
        <source>No track of the collection uses it.</source>
        <translation>Kein Titel der Sammlung nutzt es.</translation>
    </message>
    <message numerus="yes">
        <source>Used in %Ln frame(s)</source>
        <translation>
            <numerusform>In %Ln Frame genutzt</numerusform>
            <numerusform>In %Ln Frames genutzt</numerusform>
        </translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Keine Klasse</translation>
    </message>
    <message>
        <source>Atoms by class, the most used first</source>
        <translation>Atome nach Klasse, häufigste zuerst</translation>
    </message>
    <message>
        <source>Atoms by class</source>
        <translation>Atome nach Klasse</translation>
    </message>
    <message>
        <source>Level (dB)</source>
        <translation>Pegel (dB)</translation>
    </message>
    <message>
        <source>Atom %1, %L2 Hz: %L3 dB</source>
        <translation>Atom %1, %L2 Hz: %L3 dB</translation>
    </message>
    <message>
        <source>%1 takes %2 of its atoms from the dictionary of %3</source>
        <translation>%1 bezieht %2 der Atome aus dem Wörterbuch von %3</translation>
    </message>
    <message>
        <source>The dataset&apos;s own</source>
        <translation>Aus dem Datensatz</translation>
    </message>
    <message>
        <source>%1 (automatic)</source>
        <translation>%1 (automatisch)</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Save the experiment as</source>
        <translation>Experiment speichern unter</translation>
    </message>
    <message>
        <source>experiment</source>
        <translation>experiment</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>The command line is on the clipboard.</source>
        <translation>Die Befehlszeile ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Save experiment…</source>
        <translation>Experiment speichern…</translation>
    </message>
    <message>
        <source>Writes a file that the window and bellbird-cli both open.</source>
        <translation>Schreibt eine Datei, die sich im Fenster und mit bellbird-cli öffnen lässt.</translation>
    </message>
    <message>
        <source>Copy as command line</source>
        <translation>Als Befehlszeile kopieren</translation>
    </message>
    <message>
        <source>Copies a command for a terminal that gives the same result.</source>
        <translation>Kopiert einen Terminalbefehl, der dasselbe Ergebnis liefert.</translation>
    </message>
    <message>
        <source>Write a Slurm script…</source>
        <translation>Slurm-Skript schreiben…</translation>
    </message>
    <message>
        <source>Writes a script that spreads the work over a cluster.</source>
        <translation>Schreibt ein Skript, das die Arbeit auf einen Cluster verteilt.</translation>
    </message>
    <message>
        <source>Save or copy</source>
        <translation>Speichern/Kopieren</translation>
    </message>
    <message>
        <source>%1, logarithmic</source>
        <translation>%1, logarithmisch</translation>
    </message>
    <message>
        <source>%1: %2 of tracks</source>
        <translation>%1: %2 der Titel</translation>
    </message>
    <message>
        <source>%1: %2 of tracks (best, chosen on the test folds)</source>
        <translation>%1: %2 der Titel (bester Punkt, anhand der Test-Folds gewählt)</translation>
    </message>
    <message>
        <source>%1: %2 of windows</source>
        <translation>%1: %2 der Fenster</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>%1 (true)</source>
        <translation>%1 (wahr)</translation>
    </message>
    <message>
        <source>Probability (%)</source>
        <translation>Wahrscheinlichkeit (%)</translation>
    </message>
    <message>
        <source>Likeliest classes</source>
        <translation>Wahrscheinlichste Klassen</translation>
    </message>
    <message>
        <source>This run: %1, with a 95 % interval of %2</source>
        <translation>Dieser Lauf: %1, mit einem 95-%-Intervall von %2</translation>
    </message>
    <message>
        <source>%1, pretrained</source>
        <translation>%1, vortrainiert</translation>
    </message>
    <message>
        <source>The published figures are for the lossless clips. Pretrained methods have learnt from much other music.</source>
        <translation>Die veröffentlichten Werte gelten für die verlustfreien Clips. Vortrainierte Methoden haben aus viel anderer Musik gelernt.</translation>
    </message>
    <message>
        <source>What can be compared</source>
        <translation>Was vergleichbar ist</translation>
    </message>
    <message>
        <source>Hollow bars follow another protocol, and cannot be compared with this run</source>
        <translation>Hohle Balken folgen einem anderen Protokoll und sind mit diesem Lauf nicht vergleichbar</translation>
    </message>
    <message>
        <source>Accuracy per clip (%)</source>
        <translation>Genauigkeit je Clip (%)</translation>
    </message>
    <message>
        <source>%1 against the rest: AUC %2</source>
        <translation>%1 gegen den Rest: AUC %2</translation>
    </message>
    <message>
        <source>A curve needs test tracks both of this class and of others.</source>
        <translation>Eine Kurve braucht Testtitel sowohl dieser als auch anderer Klassen.</translation>
    </message>
    <message>
        <source>Only one class was tested, so there are no curves.</source>
        <translation>Nur eine Klasse wurde getestet, daher gibt es keine Kurven.</translation>
    </message>
    <message>
        <source>Each class against the rest: mean AUC %1</source>
        <translation>Jede Klasse gegen den Rest: mittlere AUC %1</translation>
    </message>
    <message>
        <source>The %1 weakest are named</source>
        <translation>Die %1 schwächsten sind benannt</translation>
    </message>
    <message>
        <source>%1, from a probability of %2: finds %3, with %4 false alarms</source>
        <translation>%1, ab einer Wahrscheinlichkeit von %2: findet %3, bei %4 Fehlalarmen</translation>
    </message>
    <message>
        <source>Calibration error %1. Under the diagonal it is too sure.</source>
        <translation>Kalibrierungsfehler %1. Unter der Diagonale ist das Modell zu sicher.</translation>
    </message>
    <message>
        <source>Claimed %1, right %2 (%3); predictions: %4</source>
        <translation>Behauptet %1, richtig %2 (%3); Vorhersagen: %4</translation>
    </message>
    <message>
        <source>False positive rate (%)</source>
        <translation>Falsch-positiv-Rate (%)</translation>
    </message>
    <message>
        <source>True positive rate (%)</source>
        <translation>Richtig-positiv-Rate (%)</translation>
    </message>
    <message>
        <source>Probability of the label (%)</source>
        <translation>Wahrscheinlichkeit des Labels (%)</translation>
    </message>
    <message>
        <source>Accuracy, with 95 % interval (%)</source>
        <translation>Genauigkeit, mit 95-%-Intervall (%)</translation>
    </message>
    <message>
        <source>Best single model</source>
        <translation>Bestes Einzelmodell</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which does not include %3</source>
        <translation>%1 ist „%2“, was %3 nicht enthält</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, and not %3</source>
        <translation>%1 ist „%2“ und nicht %3</translation>
    </message>
    <message>
        <source>there is only one member, so nothing is combined</source>
        <translation>es gibt nur ein Mitglied, daher wird nichts kombiniert</translation>
    </message>
    <message>
        <source>there is only one subspace</source>
        <translation>es gibt nur einen Teilraum</translation>
    </message>
    <message>
        <source>the data has feature files or is not audio</source>
        <translation>die Daten enthalten Merkmalsdateien oder sind kein Audio</translation>
    </message>
    <message>
        <source>no subspace is extracted from audio</source>
        <translation>kein Teilraum wird aus Audio extrahiert</translation>
    </message>
    <message>
        <source>without excludes %1 from every subspace</source>
        <translation>without schließt %1 aus jedem Teilraum aus</translation>
    </message>
    <message>
        <source>a test set is supplied</source>
        <translation>eine Testmenge ist vorgegeben</translation>
    </message>
    <message>
        <source>train fits all of the data and evaluates nothing</source>
        <translation>train trainiert auf allen Daten und evaluiert nichts</translation>
    </message>
    <message>
        <source>its file names match both %1 and %2; open the table together with the one directory that it describes</source>
        <translation>die Dateinamen passen sowohl zu %1 als auch zu %2; öffnen Sie die Tabelle zusammen mit dem einen Verzeichnis, das sie beschreibt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid regular expression: %2</source>
        <translation>„%1“ ist kein gültiger regulärer Ausdruck: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a position: 1 for the first, -1 for the last</source>
        <translation>„%1“ braucht eine Position: 1 für die erste, -1 für die letzte</translation>
    </message>
    <message>
        <source>column &quot;%1&quot;</source>
        <translation>Spalte „%1“</translation>
    </message>
    <message>
        <source>tag &quot;%1&quot;</source>
        <translation>Tag „%1“</translation>
    </message>
    <message>
        <source>directory level %1</source>
        <translation>Verzeichnisebene %1</translation>
    </message>
    <message>
        <source>part %1 of the file name</source>
        <translation>Teil %1 des Dateinamens</translation>
    </message>
    <message>
        <source>file name pattern %1</source>
        <translation>Dateinamensmuster %1</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>supplied test set</source>
        <translation>vorgegebene Testmenge</translation>
    </message>
    <message>
        <source>no artist is known</source>
        <translation>kein Interpret bekannt</translation>
    </message>
    <message>
        <source>%1: the data has several plausible sources. Select one:</source>
        <translation>%1: Die Daten haben mehrere plausible Quellen. Wählen Sie eine:</translation>
    </message>
    <message>
        <source>%1 is an input and would be replaced; choose another output path</source>
        <translation>%1 ist eine Eingabe und würde ersetzt; wählen Sie einen anderen Ausgabepfad</translation>
    </message>
    <message>
        <source>computed from the notes</source>
        <translation>aus den Noten berechnet</translation>
    </message>
    <message>
        <source>computed from the audio</source>
        <translation>aus dem Audio berechnet</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>lists %1</source>
        <translation>Listen %1</translation>
    </message>
    <message>
        <source>invalid JSON near character %1; expected one complete object per line</source>
        <translation>ungültiges JSON nahe Zeichen %1; erwartet wird ein vollständiges Objekt je Zeile</translation>
    </message>
    <message>
        <source>expected a JSON object</source>
        <translation>JSON-Objekt erwartet</translation>
    </message>
    <message>
        <source>JSON values are nested more than %1 levels deep</source>
        <translation>JSON-Werte sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>the key %1 is longer than %2 bytes</source>
        <translation>der Schlüssel %1 ist länger als %2 Bytes</translation>
    </message>
    <message>
        <source>%1 lines have %2 distinct keys; expected the same keys on most lines</source>
        <translation>%1 Zeilen haben %2 verschiedene Schlüssel; erwartet werden dieselben Schlüssel in den meisten Zeilen</translation>
    </message>
    <message>
        <source>the JSON objects have no values</source>
        <translation>die JSON-Objekte haben keine Werte</translation>
    </message>
    <message>
        <source>the playlist has no entries</source>
        <translation>die Wiedergabeliste hat keine Einträge</translation>
    </message>
    <message>
        <source>a gzipped .npy file is not supported; decompress it</source>
        <translation>eine mit gzip komprimierte .npy-Datei wird nicht unterstützt; entpacken Sie sie</translation>
    </message>
    <message>
        <source>.npy version %1 is not supported; expected 1 to 3</source>
        <translation>.npy-Version %1 wird nicht unterstützt; erwartet wird 1 bis 3</translation>
    </message>
    <message>
        <source>invalid .npy header length: %1 bytes</source>
        <translation>ungültige Länge des .npy-Headers: %1 Bytes</translation>
    </message>
    <message>
        <source>the .npy header has no valid field &quot;%1&quot;</source>
        <translation>der .npy-Header hat kein gültiges Feld „%1“</translation>
    </message>
    <message>
        <source>structured arrays are not supported; save a plain numeric array</source>
        <translation>strukturierte Arrays werden nicht unterstützt; speichern Sie ein einfaches numerisches Array</translation>
    </message>
    <message>
        <source>object arrays are pickled and are not supported; convert with astype(float) or astype(str) before saving</source>
        <translation>Objekt-Arrays sind mit pickle serialisiert und werden nicht unterstützt; konvertieren Sie sie vor dem Speichern mit astype(float) oder astype(str)</translation>
    </message>
    <message>
        <source>dtype %1 is not supported; expected booleans, integers, real numbers or strings</source>
        <translation>dtype %1 wird nicht unterstützt; erwartet werden boolesche Werte, ganze Zahlen, reelle Zahlen oder Zeichenketten</translation>
    </message>
    <message>
        <source>an array of shape (%1) has no rows or no columns</source>
        <translation>ein Array der Form (%1) hat keine Zeilen oder keine Spalten</translation>
    </message>
    <message>
        <source>shape (%1) requires %2 bytes of data, and the file has %3</source>
        <translation>die Form (%1) erfordert %2 Bytes an Daten, die Datei hat aber %3</translation>
    </message>
    <message>
        <source>unsupported format: %1. Tables are read from CSV, ARFF, SOMLib, libsvm, Excel .xlsx, NumPy .npy, JSON Lines and M3U files</source>
        <translation>nicht unterstütztes Format: %1. Tabellen werden aus Dateien im Format CSV, ARFF, SOMLib, libsvm, Excel .xlsx, NumPy .npy, JSON Lines und M3U gelesen</translation>
    </message>
    <message>
        <source>unrecognised binary data</source>
        <translation>unbekannte Binärdaten</translation>
    </message>
    <message>
        <source>Git LFS pointer (run &quot;git lfs pull&quot; to fetch the data)</source>
        <translation>Git-LFS-Zeiger (führen Sie „git lfs pull“ aus, um die Daten abzurufen)</translation>
    </message>
    <message>
        <source>part &quot;%1&quot;: %2</source>
        <translation>Teil „%1“: %2</translation>
    </message>
    <message>
        <source>the package has no workbook</source>
        <translation>das Paket enthält keine Arbeitsmappe</translation>
    </message>
    <message>
        <source>the workbook has no visible worksheet with values</source>
        <translation>die Arbeitsmappe hat kein sichtbares Arbeitsblatt mit Werten</translation>
    </message>
    <message>
        <source>the worksheets %1 each hold a table; hide all but one, or save each as a file</source>
        <translation>die Arbeitsblätter %1 enthalten je eine Tabelle; blenden Sie alle bis auf eines aus oder speichern Sie jedes als Datei</translation>
    </message>
    <message>
        <source>invalid cell reference &quot;%1&quot;</source>
        <translation>ungültiger Zellbezug „%1“</translation>
    </message>
    <message>
        <source>the formula in cell %1 has no stored result; open the workbook in a spreadsheet application and save it</source>
        <translation>die Formel in Zelle %1 hat kein gespeichertes Ergebnis; öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation und speichern Sie sie</translation>
    </message>
    <message>
        <source>invalid shared string index &quot;%1&quot;</source>
        <translation>ungültiger Shared-String-Index „%1“</translation>
    </message>
    <message>
        <source>the worksheet exceeds the limit of %L1 cells or %2 MB of text; save it as CSV</source>
        <translation>das Arbeitsblatt überschreitet die Obergrenze von %L1 Zellen oder %2 MB Text; speichern Sie es als CSV</translation>
    </message>
    <message>
        <source>the ZIP directory is missing or invalid; the file may be truncated</source>
        <translation>das ZIP-Verzeichnis fehlt oder ist ungültig; die Datei ist möglicherweise abgeschnitten</translation>
    </message>
    <message>
        <source>the ZIP entry &quot;%1&quot; is missing; the file may be truncated</source>
        <translation>der ZIP-Eintrag „%1“ fehlt; die Datei ist möglicherweise abgeschnitten</translation>
    </message>
    <message>
        <source>the ZIP entry &quot;%1&quot; is larger than the limit of %2 MB</source>
        <translation>der ZIP-Eintrag „%1“ überschreitet die Obergrenze von %2 MB</translation>
    </message>
    <message>
        <source>the ZIP entry &quot;%1&quot; cannot be decompressed or fails its checksum</source>
        <translation>der ZIP-Eintrag „%1“ lässt sich nicht entpacken oder hat eine falsche Prüfsumme</translation>
    </message>
    <message>
        <source>row %1 has no values</source>
        <translation>Zeile %1 hat keine Werte</translation>
    </message>
    <message>
        <source>it is joined to %1 by row order, but their empty rows are at different positions</source>
        <translation>wird über die Zeilenreihenfolge mit %1 verknüpft, aber die leeren Zeilen stehen an verschiedenen Positionen</translation>
    </message>
    <message>
        <source>the sweep was not stored, because the point in %1 has now failed; use --overwrite to replace the earlier result</source>
        <translation>die Messreihe wurde nicht gespeichert, da der Punkt in %1 diesmal fehlgeschlagen ist; verwenden Sie --overwrite, um das frühere Ergebnis zu ersetzen</translation>
    </message>
    <message>
        <source>the result was not stored, because the data has changed since %1 was written; use --overwrite to replace the earlier result</source>
        <translation>das Ergebnis wurde nicht gespeichert, da sich die Daten geändert haben, seit %1 geschrieben wurde; verwenden Sie --overwrite, um das frühere Ergebnis zu ersetzen</translation>
    </message>
    <message>
        <source>%1 is not a stored run or sweep and would be replaced; choose another output directory</source>
        <translation>%1 ist weder ein gespeicherter Lauf noch eine gespeicherte Messreihe und würde ersetzt; wählen Sie ein anderes Ausgabeverzeichnis</translation>
    </message>
    <message>
        <source>%1; use --overwrite to replace it</source>
        <translation>%1; verwenden Sie --overwrite zum Ersetzen</translation>
    </message>
    <message>
        <source>%1 holds the result of a different run or sweep; use --overwrite to replace it, or choose another output directory</source>
        <translation>%1 enthält das Ergebnis eines anderen Laufs oder einer anderen Messreihe; verwenden Sie --overwrite, um es zu ersetzen, oder wählen Sie ein anderes Ausgabeverzeichnis</translation>
    </message>
    <message>
        <source>the setting %1 has no effect: %2</source>
        <translation>die Einstellung %1 hat keine Wirkung: %2</translation>
    </message>
    <message>
        <source>The best point is chosen on the test folds, so its score is optimistic.</source>
        <translation>Der beste Punkt wird anhand der Test-Folds gewählt, daher ist sein Ergebnis optimistisch.</translation>
    </message>
    <message>
        <source>%1 is an input, which is never replaced. Nothing was saved; choose another name.</source>
        <translation>%1 ist eine Eingabe und wird nie ersetzt. Es wurde nichts gespeichert; wählen Sie einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>bellbird::TickGrid</name>
    <message>
        <source>ticked</source>
        <translation>angekreuzt</translation>
    </message>
    <message>
        <source>not ticked</source>
        <translation>nicht angekreuzt</translation>
    </message>
</context>
<context>
    <name>bellbird::WaveformPlot</name>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: von %2 bis %3</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::AtomsTab</name>
    <message>
        <source>Atoms</source>
        <translation>Atome</translation>
    </message>
    <message>
        <source>Spectrum of the atom</source>
        <translation>Spektrum des Atoms</translation>
    </message>
    <message>
        <source>Use by class</source>
        <translation>Nutzung nach Klasse</translation>
    </message>
    <message>
        <source>Moments that use it most</source>
        <translation>Stellen mit stärkster Nutzung</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Wörterbuch</translation>
    </message>
    <message>
        <source>The class whose atoms are shown</source>
        <translation>Die Klasse, deren Atome angezeigt werden</translation>
    </message>
    <message>
        <source>Order of the atoms</source>
        <translation>Reihenfolge der Atome</translation>
    </message>
    <message>
        <source>Most used first</source>
        <translation>Häufigste zuerst</translation>
    </message>
    <message>
        <source>Most selective first</source>
        <translation>Selektivste zuerst</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>Nach Nummer</translation>
    </message>
    <message>
        <source>Use is counted in frames. An atom is selective if one class has most of its use.</source>
        <translation>Die Nutzung wird in Frames gezählt. Ein Atom ist selektiv, wenn der Großteil seiner Nutzung auf eine Klasse entfällt.</translation>
    </message>
    <message>
        <source>The second of each track in which the greatest share of frames uses the atom. Click one, or press Enter, to hear it.</source>
        <translation>Die Sekunde jedes Titels, in der der größte Anteil der Frames das Atom nutzt. Zum Anhören anklicken oder die Eingabetaste drücken.</translation>
    </message>
    <message>
        <source>Play the atom</source>
        <translation>Atom abspielen</translation>
    </message>
    <message>
        <source>A steady sound with this spectrum. Enter or a double click in the gallery plays it too.</source>
        <translation>Ein gleichbleibender Klang mit diesem Spektrum. Auch die Eingabetaste oder ein Doppelklick in der Galerie spielt ihn ab.</translation>
    </message>
    <message>
        <source>Level (dB)</source>
        <translation>Pegel (dB)</translation>
    </message>
    <message>
        <source>Dashed: what the atom subtracts</source>
        <translation>Gestrichelt: was das Atom abzieht</translation>
    </message>
    <message>
        <source>%L1 Hz: %L2 dB</source>
        <translation>%L1 Hz: %L2 dB</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Share of frames (%)</source>
        <translation>Anteil der Frames (%)</translation>
    </message>
    <message>
        <source>Atom %1</source>
        <translation>Atom %1</translation>
    </message>
    <message>
        <source>Making the sound</source>
        <translation>Klang wird erzeugt</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::AttributesView</name>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Histogram by class</source>
        <translation>Histogramm nach Klasse</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Subspace</source>
        <translation>Teilraum</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>%L1 (%2)</source>
        <translation>%L1 (%2)</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>Unique</source>
        <translation>Einmalig</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>no class</source>
        <translation>keine Klasse</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::AuditView</name>
    <message>
        <source>A model can learn the format in place of the music. Get all classes from one kind of source, or convert every file to the poorest format.</source>
        <translation>Ein Modell kann das Format statt der Musik lernen. Beziehen Sie alle Klassen aus gleichartigen Quellen oder wandeln Sie jede Datei in das schlechteste Format um.</translation>
    </message>
    <message>
        <source>At most one label is right. Listen, then keep that copy or relabel the others.</source>
        <translation>Höchstens ein Label stimmt. Hören Sie hinein und behalten Sie dann diese Kopie oder labeln Sie die anderen um.</translation>
    </message>
    <message>
        <source>Exclude all with conflicting labels</source>
        <translation>Alle mit widersprüchlichen Labels ausschließen</translation>
    </message>
    <message>
        <source>No experiment uses this file. Replace it, or exclude it to clear the finding.</source>
        <translation>Kein Experiment verwendet diese Datei. Ersetzen Sie sie oder schließen Sie sie aus, um den Befund zu beheben.</translation>
    </message>
    <message>
        <source>Exclude the unreadable files</source>
        <translation>Unlesbare Dateien ausschließen</translation>
    </message>
    <message>
        <source>Silence says nothing about a class. A file that is silent throughout is never used.</source>
        <translation>Stille sagt nichts über eine Klasse aus. Eine durchgehend stille Datei wird nie verwendet.</translation>
    </message>
    <message>
        <source>Exclude the silent tracks</source>
        <translation>Stille Titel ausschließen</translation>
    </message>
    <message>
        <source>Exclude the short tracks</source>
        <translation>Kurze Titel ausschließen</translation>
    </message>
    <message>
        <source>What could be read of this file is used.</source>
        <translation>Der lesbare Teil dieser Datei wird verwendet.</translation>
    </message>
    <message>
        <source>Exclude the damaged files</source>
        <translation>Beschädigte Dateien ausschließen</translation>
    </message>
    <message>
        <source>Give them a label to use them.</source>
        <translation>Geben Sie ihnen ein Label, um sie zu verwenden.</translation>
    </message>
    <message>
        <source>Exclude all without a label</source>
        <translation>Alle ohne Label ausschließen</translation>
    </message>
    <message>
        <source>So few examples are hard to learn, and their score is unsure. Add more, move them to another class, or exclude them.</source>
        <translation>Aus so wenigen Beispielen lässt sich schwer lernen, und ihr Ergebnis ist unsicher. Fügen Sie weitere hinzu, verschieben Sie sie in eine andere Klasse oder schließen Sie sie aus.</translation>
    </message>
    <message>
        <source>Exclude the rare classes</source>
        <translation>Seltene Klassen ausschließen</translation>
    </message>
    <message>
        <source>Repeats stay in one fold unless grouping is turned off, but each copy still counts.</source>
        <translation>Duplikate bleiben in einem Fold, sofern die Gruppierung nicht abgeschaltet ist, doch jede Kopie zählt.</translation>
    </message>
    <message>
        <source>Exclude the repeats, keeping one of each</source>
        <translation>Duplikate ausschließen, je eines behalten</translation>
    </message>
    <message>
        <source>Clipping adds distortion. Many loud releases have some, so listen before you exclude.</source>
        <translation>Übersteuerung verzerrt. Sie kommt in vielen lauten Produktionen vor; hören Sie also vor dem Ausschließen hinein.</translation>
    </message>
    <message>
        <source>Exclude the clipped tracks</source>
        <translation>Übersteuerte Titel ausschließen</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>A short track gives less reliable features. One under 0.05 s is never used.</source>
        <translation>Ein kurzer Titel liefert weniger verlässliche Merkmale. Unter 0,05 s wird er nie verwendet.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Quick fixes</source>
        <translation>Schnellkorrektur</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>In this finding</source>
        <translation>In diesem Befund</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Keep only this</source>
        <translation>Nur diesen behalten</translation>
    </message>
    <message>
        <source>The audit found nothing</source>
        <translation>Die Prüfung hat nichts gefunden</translation>
    </message>
    <message>
        <source>It looks for unreadable, silent, clipped and short files, repeats, conflicting labels, rare classes, and formats that give the class away.</source>
        <translation>Sie sucht nach unlesbaren, stillen, übersteuerten und kurzen Dateien, Duplikaten, widersprüchlichen Labels, seltenen Klassen und Formaten, die die Klasse verraten.</translation>
    </message>
    <message>
        <source>Kind of finding</source>
        <translation>Art des Befunds</translation>
    </message>
    <message>
        <source>Plays the selected track. Repeats start at the same moment of the music.</source>
        <translation>Spielt den ausgewählten Titel ab. Duplikate beginnen an derselben Stelle der Musik.</translation>
    </message>
    <message>
        <source>Excludes the other copies.</source>
        <translation>Schließt die anderen Kopien aus.</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>Alle Befunde</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::AxisEditor</name>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Swept setting</source>
        <translation>Variierte Einstellung</translation>
    </message>
    <message>
        <source>Do not sweep this setting</source>
        <translation>Diese Einstellung nicht variieren</translation>
    </message>
    <message>
        <source>On the command line: %1</source>
        <translation>In der Befehlszeile: %1</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>Werte für %1</translation>
    </message>
    <message>
        <source>Values with commas between them, and a point for decimals. One that holds commas stands in double quotes. Each is %1.</source>
        <translation>Werte durch Kommas getrennt, mit Dezimalpunkt. Werte mit Kommas stehen in doppelten Anführungszeichen. Zulässig ist jeweils: %1.</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::CacheDialog</name>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Size limit</source>
        <translation>Höchstgröße</translation>
    </message>
    <message>
        <source>Above this size, the results that have gone unused for longest are deleted.</source>
        <translation>Oberhalb dieser Größe werden die am längsten ungenutzten Ergebnisse gelöscht.</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>Set limit</source>
        <translation>Grenze setzen</translation>
    </message>
    <message>
        <source>Clear cache</source>
        <translation>Cache leeren</translation>
    </message>
    <message>
        <source>Features, dictionaries and finished folds are kept, so that work need not be done twice. Clearing them loses no audio, experiment, run or model.</source>
        <translation>Merkmale, Wörterbücher und fertige Folds werden aufbewahrt, damit nichts doppelt berechnet wird. Beim Leeren gehen weder Audio noch Experimente, Läufe oder Modelle verloren.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>No cache is in use.</source>
        <translation>Es wird kein Cache verwendet.</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::Commands</name>
    <message>
        <source>Open folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open a folder with a subfolder per class</source>
        <translation>Ordner mit einem Unterordner je Klasse öffnen</translation>
    </message>
    <message>
        <source>Open folder without labels…</source>
        <translation>Ordner ohne Labels öffnen…</translation>
    </message>
    <message>
        <source>Open a folder, and choose its classes afterwards</source>
        <translation>Einen Ordner öffnen und seine Klassen danach wählen</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Open data, an experiment or a run</source>
        <translation>Daten, Experiment oder Lauf öffnen</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add to the data</source>
        <translation>Zu den Daten hinzufügen</translation>
    </message>
    <message>
        <source>Test on a folder…</source>
        <translation>Auf Ordner testen…</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>Testmenge</translation>
    </message>
    <message>
        <source>Test on files…</source>
        <translation>Auf Dateien testen…</translation>
    </message>
    <message>
        <source>Remove the test set</source>
        <translation>Testmenge entfernen</translation>
    </message>
    <message>
        <source>Extract features…</source>
        <translation>Merkmale extrahieren…</translation>
    </message>
    <message>
        <source>Set up experiment…</source>
        <translation>Experiment einrichten…</translation>
    </message>
    <message>
        <source>Set up a sweep…</source>
        <translation>Messreihe einrichten…</translation>
    </message>
    <message>
        <source>Learning curve…</source>
        <translation>Lernkurve…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Runs the experiment, or queues it if another is running.</source>
        <translation>Startet das Experiment oder reiht es ein, wenn ein anderes läuft.</translation>
    </message>
    <message>
        <source>Train a model…</source>
        <translation>Modell trainieren…</translation>
    </message>
    <message>
        <source>Save the model as</source>
        <translation>Modell speichern unter</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Classify songs…</source>
        <translation>Titel klassifizieren…</translation>
    </message>
    <message>
        <source>Choose what to classify</source>
        <translation>Wählen, was klassifiziert wird</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ComparisonView</name>
    <message>
        <source>Baseline</source>
        <translation>Baseline</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Accuracies</source>
        <translation>Genauigkeiten</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>Lesehilfe</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>The run that all the others are tested against.</source>
        <translation>Der Lauf, gegen den alle anderen getestet werden.</translation>
    </message>
    <message>
        <source>Comparing the runs</source>
        <translation>Läufe werden verglichen</translation>
    </message>
    <message>
        <source>Accuracy, with 95 % interval (%)</source>
        <translation>Genauigkeit, mit 95-%-Intervall (%)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::DataPage</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Files and columns</source>
        <translation>Dateien und Spalten</translation>
    </message>
    <message>
        <source>Left out, or used only in part</source>
        <translation>Ausgelassen oder nur teilweise verwendet</translation>
    </message>
    <message>
        <source>Drop your music here</source>
        <translation>Ziehen Sie Ihre Musik hierher</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Audit (%L1)</source>
        <translation>Prüfung (%L1)</translation>
    </message>
    <message>
        <source>This music is synthetic. Accuracy on it says nothing about real recordings.</source>
        <translation>Diese Musik ist synthetisch. Die Genauigkeit darauf sagt nichts über echte Aufnahmen aus.</translation>
    </message>
    <message>
        <source>The format of the files gives some classes away, which can flatter any result. See the audit.</source>
        <translation>Das Dateiformat verrät manche Klassen, was jedes Ergebnis schönen kann. Siehe Prüfung.</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>A folder of audio or MIDI files with class subfolders, tags or an annotation table; a list of paths and labels; or feature files. Or drop one song to see its genre.</source>
        <translation>Ein Ordner mit Audio- oder MIDI-Dateien und Unterordnern je Klasse, Tags oder einer Annotationstabelle; eine Liste von Pfaden und Labels; oder Merkmalsdateien. Oder ziehen Sie einen einzelnen Titel hierher, um sein Genre zu sehen.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Probleme (%L1)</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::DictionaryView</name>
    <message>
        <source>Atoms</source>
        <translation>Atome</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Rekonstruktion</translation>
    </message>
    <message>
        <source>Open a K-SVD model…</source>
        <translation>K-SVD-Modell öffnen…</translation>
    </message>
    <message>
        <source>See and hear the atoms</source>
        <translation>Atome sehen und hören</translation>
    </message>
    <message>
        <source>K-SVD learns a dictionary of typical spectra for each class. Learn them from the open collection with the experiment&apos;s settings, or open a trained model.</source>
        <translation>K-SVD lernt für jede Klasse ein Wörterbuch typischer Spektren. Lernen Sie die Wörterbücher mit den Einstellungen des Experiments aus der geöffneten Sammlung oder öffnen Sie ein trainiertes Modell.</translation>
    </message>
    <message>
        <source>Learn dictionaries</source>
        <translation>Wörterbücher lernen</translation>
    </message>
    <message>
        <source>Learn again</source>
        <translation>Neu lernen</translation>
    </message>
    <message>
        <source>From the open collection, with the settings of the K-SVD experiment:
%1</source>
        <translation>Aus der geöffneten Sammlung, mit den Einstellungen des K-SVD-Experiments:
%1</translation>
    </message>
    <message>
        <source>Open a collection of audio first.</source>
        <translation>Öffnen Sie zuerst eine Audiosammlung.</translation>
    </message>
    <message>
        <source>Learning dictionaries</source>
        <translation>Wörterbücher werden gelernt</translation>
    </message>
    <message>
        <source>Open a K-SVD model</source>
        <translation>K-SVD-Modell öffnen</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::DisagreementsTab</name>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Baseline</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Wahre Klasse</translation>
    </message>
    <message>
        <source>Who is right</source>
        <translation>Wer recht hat</translation>
    </message>
    <message>
        <source>This run shares no test track with the baseline.</source>
        <translation>Dieser Lauf teilt keinen Testtitel mit der Baseline.</translation>
    </message>
    <message>
        <source>They disagree on %L1 of %L2 shared tracks. By weight, this run gains %3 and loses %4.</source>
        <translation>Sie unterscheiden sich bei %L1 von %L2 gemeinsamen Titeln. Nach Gewicht gewinnt dieser Lauf %3 und verliert %4.</translation>
    </message>
    <message>
        <source>Their commonest labels differ on %L1 of %L2 shared tracks. In an average repeat, this run gains %L3 and loses %L4.</source>
        <translation>Ihre häufigsten Labels unterscheiden sich bei %L1 von %L2 gemeinsamen Titeln. In einer durchschnittlichen Wiederholung gewinnt dieser Lauf %L3 und verliert %L4.</translation>
    </message>
    <message>
        <source>They disagree on %L1 of %L2 shared tracks. This run alone is right on %L3, and the baseline alone on %L4.</source>
        <translation>Sie unterscheiden sich bei %L1 von %L2 gemeinsamen Titeln. Bei %L3 liegt nur dieser Lauf richtig, bei %L4 nur die Baseline.</translation>
    </message>
    <message>
        <source>Run to set against the baseline</source>
        <translation>Lauf zum Vergleich mit der Baseline</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>%1 against the baseline %2</source>
        <translation>%1 gegen die Baseline %2</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::EditActions</name>
    <message>
        <source>Save the list</source>
        <translation>Liste speichern</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>Diese Dateien ersetzen?</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Leaves the selection out of every experiment. No file is changed.</source>
        <translation>Lässt die Auswahl in allen Experimenten aus. Keine Datei wird geändert.</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Takes the excluded ones of the selection back in.</source>
        <translation>Nimmt die ausgeschlossenen Einträge der Auswahl wieder auf.</translation>
    </message>
    <message>
        <source>Relabel…</source>
        <translation>Umlabeln…</translation>
    </message>
    <message>
        <source>Moves the selection to another class, or a new one. No file is changed.</source>
        <translation>Verschiebt die Auswahl in eine andere oder eine neue Klasse. Keine Datei wird geändert.</translation>
    </message>
    <message>
        <source>Restore labels</source>
        <translation>Labels zurücksetzen</translation>
    </message>
    <message>
        <source>Gives the selection the labels of its source again.</source>
        <translation>Gibt der Auswahl wieder die Labels ihrer Quelle.</translation>
    </message>
    <message>
        <source>Revert all edits</source>
        <translation>Alle Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Save list…</source>
        <translation>Liste speichern…</translation>
    </message>
    <message>
        <source>Saves the data as it is edited, in a list that opens as the same collection.</source>
        <translation>Speichert die bearbeiteten Daten in einer Liste, die sich als dieselbe Sammlung öffnet.</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Umlabeln</translation>
    </message>
    <message numerus="yes">
        <source>Choose a class for the %Ln selected item(s), or type a new one.</source>
        <translation>
            <numerusform>Wählen Sie eine Klasse für %Ln ausgewählten Eintrag oder geben Sie eine neue ein.</numerusform>
            <numerusform>Wählen Sie eine Klasse für die %Ln ausgewählten Einträge oder geben Sie eine neue ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>CSV list</source>
        <translation>CSV-Liste</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>ARFF table</source>
        <translation>ARFF-Tabelle</translation>
    </message>
    <message>
        <source>Save the list as</source>
        <translation>Liste speichern unter</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>bearbeitet</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::Editor</name>
    <message>
        <source>The edit was taken back: %1</source>
        <translation>Die Änderung wurde zurückgenommen: %1</translation>
    </message>
    <message>
        <source>Nothing would be left. To work with a few, exclude the others.</source>
        <translation>Es bliebe nichts übrig. Um mit wenigen zu arbeiten, schließen Sie die anderen aus.</translation>
    </message>
    <message numerus="yes">
        <source>exclusion of %Ln item(s)</source>
        <translation>
            <numerusform>Ausschluss von %Ln Eintrag</numerusform>
            <numerusform>Ausschluss von %Ln Einträgen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>inclusion of %Ln item(s)</source>
        <translation>
            <numerusform>Wiederaufnahme von %Ln Eintrag</numerusform>
            <numerusform>Wiederaufnahme von %Ln Einträgen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>relabelling of %Ln item(s)</source>
        <translation>
            <numerusform>Umlabeln von %Ln Eintrag</numerusform>
            <numerusform>Umlabeln von %Ln Einträgen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>restoring of %Ln label(s)</source>
        <translation>
            <numerusform>Zurücksetzen von %Ln Label</numerusform>
            <numerusform>Zurücksetzen von %Ln Labels</numerusform>
        </translation>
    </message>
    <message>
        <source>reverting of all edits</source>
        <translation>Verwerfen aller Änderungen</translation>
    </message>
    <message>
        <source>opening of %1</source>
        <translation>Öffnen von %1</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ExperimentDialog</name>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Set up experiment</source>
        <translation>Experiment einrichten</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>All random choices follow from it, so the same seed gives the same result.</source>
        <translation>Alle Zufallsentscheidungen folgen daraus; derselbe Seed liefert also dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>Runs the experiment, or queues it if another is running.</source>
        <translation>Startet das Experiment oder reiht es ein, wenn ein anderes läuft.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>The sweep cannot run: %1.</source>
        <translation>Die Messreihe kann nicht laufen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>A sweep of %n run(s)</source>
        <translation>
            <numerusform>Eine Messreihe mit %n Lauf</numerusform>
            <numerusform>Eine Messreihe mit %n Läufen</numerusform>
        </translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ExperimentPage</name>
    <message>
        <source>Stored sweeps</source>
        <translation>Gespeicherte Messreihen</translation>
    </message>
    <message>
        <source>Drop data on the window to run a new experiment.</source>
        <translation>Ziehen Sie Daten auf das Fenster, um ein neues Experiment zu starten.</translation>
    </message>
    <message>
        <source>An experiment needs data</source>
        <translation>Ein Experiment braucht Daten</translation>
    </message>
    <message>
        <source>Drop a folder with a subfolder for each class, then come back to choose a method and watch it learn.</source>
        <translation>Ziehen Sie einen Ordner mit einem Unterordner je Klasse hierher. Kommen Sie dann zurück, wählen Sie eine Methode und sehen Sie ihr beim Lernen zu.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Settings and progress</source>
        <translation>Einstellungen und Fortschritt</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Messreihen</translation>
    </message>
    <message numerus="yes">
        <source>A sweep of %n run(s)</source>
        <translation>
            <numerusform>Eine Messreihe mit %n Lauf</numerusform>
            <numerusform>Eine Messreihe mit %n Läufen</numerusform>
        </translation>
    </message>
    <message>
        <source>Optimistic: under the full-data protocol the dictionaries see the test tracks.</source>
        <translation>Optimistisch: Im Gesamtdaten-Protokoll sehen die Wörterbücher die Testtitel.</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ExplorePage</name>
    <message>
        <source>Track</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Dictionaries</source>
        <translation>Wörterbücher</translation>
    </message>
    <message>
        <source>What to explore</source>
        <translation>Was erkundet wird</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ExtractDialog</name>
    <message>
        <source>Compress with gzip</source>
        <translation>Mit gzip komprimieren</translation>
    </message>
    <message>
        <source>Extract features</source>
        <translation>Merkmale extrahieren</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Where the files go, one for each set</source>
        <translation>Zielordner der Dateien, eine je Satz</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Write the feature files to</source>
        <translation>Merkmalsdateien schreiben nach</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Extrahieren</translation>
    </message>
    <message>
        <source>Feature sets</source>
        <translation>Merkmalssätze</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::FilesView</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Files are joined by ID. Rows of one group, such as an artist, stay in one fold.</source>
        <translation>Dateien werden über die ID verknüpft. Zeilen einer Gruppe, etwa eines Interpreten, bleiben in einem Fold.</translation>
    </message>
    <message>
        <source>Columns of the chosen file</source>
        <translation>Spalten der gewählten Datei</translation>
    </message>
    <message>
        <source>What does not line up, and columns that are not features</source>
        <translation>Was nicht zusammenpasst, und Spalten, die keine Merkmale sind</translation>
    </message>
    <message>
        <source>%1 (test)</source>
        <translation>%1 (Test)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Zugeordnet</translation>
    </message>
    <message>
        <source>Missing IDs</source>
        <translation>Fehlende IDs</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>another file lacks this ID</source>
        <translation>einer anderen Datei fehlt diese ID</translation>
    </message>
    <message>
        <source>this file lacks this ID</source>
        <translation>dieser Datei fehlt diese ID</translation>
    </message>
    <message>
        <source>Column or ID</source>
        <translation>Spalte oder ID</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ImportView</name>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>File name pattern…</source>
        <translation>Dateinamensmuster…</translation>
    </message>
    <message>
        <source>File name pattern</source>
        <translation>Dateinamensmuster</translation>
    </message>
    <message>
        <source>A regular expression for the file name without its suffix.
Its first group in parentheses is the value.</source>
        <translation>Ein regulärer Ausdruck für den Dateinamen ohne Endung.
Seine erste Gruppe in Klammern ist der Wert.</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>The data has several plausible sources. Which one should be used? You can change it later on the Data page.</source>
        <translation>Die Daten haben mehrere plausible Quellen. Welche soll verwendet werden? Sie können das später auf der Seite „Daten“ ändern.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::LivePage</name>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Mikrofon</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Answers and probabilities</source>
        <translation>Antworten und Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Drop a song</source>
        <translation>Ziehen Sie einen Titel hierher</translation>
    </message>
    <message>
        <source>See its genre unfold as it plays. Many files or a folder give a table, and a saved model takes the place of the built-in one.</source>
        <translation>Verfolgen Sie beim Abspielen, wie sich sein Genre abzeichnet. Viele Dateien oder ein Ordner ergeben eine Tabelle, und ein gespeichertes Modell ersetzt das eingebaute.</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Stop listening</source>
        <translation>Mikrofon aus</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>Modell öffnen…</translation>
    </message>
    <message>
        <source>Nothing is recorded.</source>
        <translation>Es wird nichts aufgezeichnet.</translation>
    </message>
    <message>
        <source>Files (%L1)</source>
        <translation>Dateien (%L1)</translation>
    </message>
    <message>
        <source>Export the answers</source>
        <translation>Antworten exportieren</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::LiveSession</name>
    <message>
        <source>Built-in: ten genres</source>
        <translation>Eingebaut: zehn Genres</translation>
    </message>
    <message>
        <source>Classifying</source>
        <translation>Klassifikation</translation>
    </message>
    <message>
        <source>Listening to %1</source>
        <translation>%1 wird angehört</translation>
    </message>
    <message>
        <source>Following the song</source>
        <translation>Titel wird verfolgt</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::MainWindow</name>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Search the table</source>
        <translation>Tabelle durchsuchen</translation>
    </message>
    <message>
        <source>The run has finished. It is on the Results page.</source>
        <translation>Der Lauf ist fertig. Er steht auf der Seite „Ergebnisse“.</translation>
    </message>
    <message>
        <source>A run is in progress. Its finished folds are kept, so running it again resumes it.</source>
        <translation>Ein Lauf ist im Gang. Seine fertigen Folds bleiben erhalten; ein erneuter Start setzt ihn fort.</translation>
    </message>
    <message>
        <source>The runs that wait in the queue will not be made.</source>
        <translation>Die Läufe in der Warteschlange werden nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Your exclusions and new labels have not been saved as a list.</source>
        <translation>Ihre Ausschlüsse und neuen Labels sind nicht als Liste gespeichert.</translation>
    </message>
    <message>
        <source>Quit Bellbird?</source>
        <translation>Bellbird beenden?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::MapView</name>
    <message>
        <source>Component %1 (%2 of the variance)</source>
        <translation>Komponente %1 (%2 der Varianz)</translation>
    </message>
    <message>
        <source>UMAP %1 (no unit)</source>
        <translation>UMAP %1 (ohne Einheit)</translation>
    </message>
    <message>
        <source>no class</source>
        <translation>keine Klasse</translation>
    </message>
    <message>
        <source>Draw the map</source>
        <translation>Karte zeichnen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Choose classes to make them stand out.</source>
        <translation>Wählen Sie Klassen, um sie hervorzuheben.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>See the whole collection</source>
        <translation>Die ganze Sammlung im Blick</translation>
    </message>
    <message>
        <source>Drop a folder of music or a feature file to see which of its tracks are alike.</source>
        <translation>Ziehen Sie einen Musikordner oder eine Merkmalsdatei hierher, um zu sehen, welche Titel sich ähneln.</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>Hauptkomponenten</translation>
    </message>
    <message>
        <source>Neighbours (UMAP)</source>
        <translation>Nachbarn (UMAP)</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>What the map and the neighbours go by. The classes play no part.</source>
        <translation>Wonach sich Karte und Nachbarn richten. Die Klassen spielen keine Rolle.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Principal components keep the greatest differences. UMAP keeps neighbours together, but its gaps and the sizes of its clusters mean little.</source>
        <translation>Hauptkomponenten bewahren die größten Unterschiede. UMAP hält Nachbarn zusammen, doch Lücken und Clustergrößen sagen wenig aus.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed gives the same map. Trust what stays when it changes.</source>
        <translation>Derselbe Seed liefert dieselbe Karte. Vertrauen Sie dem, was bleibt, wenn er sich ändert.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation>Karte wird gezeichnet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dimension(s)</source>
        <translation>
            <numerusform>%Ln Dimension</numerusform>
            <numerusform>%Ln Dimensionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln track(s) left out</source>
        <translation>
            <numerusform>%Ln Titel ausgelassen</numerusform>
            <numerusform>%Ln Titel ausgelassen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bellbird::gui::MemberGrid</name>
    <message>
        <source>On the command line: %1</source>
        <translation>In der Befehlszeile: %1</translation>
    </message>
    <message>
        <source>Subspaces by learners</source>
        <translation>Teilräume × Lernverfahren</translation>
    </message>
    <message>
        <source>Tick the models to train, or click a heading</source>
        <translation>Zu trainierende Modelle ankreuzen oder eine Überschrift anklicken</translation>
    </message>
    <message numerus="yes">
        <source>%n ticked</source>
        <translation>
            <numerusform>%n gewählt</numerusform>
            <numerusform>%n gewählt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bellbird::gui::Microphone</name>
    <message>
        <source>There is no microphone.</source>
        <translation>Es ist kein Mikrofon vorhanden.</translation>
    </message>
    <message>
        <source>The microphone “%1” cannot be used.</source>
        <translation>Das Mikrofon „%1“ kann nicht verwendet werden.</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::NeighbourList</name>
    <message>
        <source>Nearest neighbours</source>
        <translation>Nächste Nachbarn</translation>
    </message>
    <message>
        <source>Show track</source>
        <translation>Zum Titel</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Nearest in the standardised features, which no map can show exactly. Choose a track to hear it, and double-click it to see its own neighbours.</source>
        <translation>Am nächsten in den standardisierten Merkmalen, was keine Karte exakt zeigen kann. Wählen Sie einen Titel, um ihn zu hören; ein Doppelklick zeigt seine eigenen Nachbarn.</translation>
    </message>
    <message>
        <source>Shows the track beside the chosen neighbour.</source>
        <translation>Zeigt den Titel neben dem gewählten Nachbarn.</translation>
    </message>
    <message>
        <source>Click a point to list what is most like it. A track plays when it is clicked.</source>
        <translation>Klicken Sie auf einen Punkt, um die ähnlichsten aufzulisten. Ein Titel wird beim Anklicken abgespielt.</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>Nachbarn werden gesucht</translation>
    </message>
    <message>
        <source>Of the same class: %L1 of %L2</source>
        <translation>Aus derselben Klasse: %L1 von %L2</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::OverviewTab</name>
    <message>
        <source>All dictionaries</source>
        <translation>Alle Wörterbücher</translation>
    </message>
    <message>
        <source>Use of each dictionary (%)</source>
        <translation>Nutzung je Wörterbuch (%)</translation>
    </message>
    <message>
        <source>The atoms were learnt from these tracks</source>
        <translation>Die Atome wurden aus diesen Titeln gelernt</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Wörterbuch</translation>
    </message>
    <message>
        <source>Class of the tracks</source>
        <translation>Klasse der Titel</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::Player</name>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>No track chosen</source>
        <translation>Kein Titel gewählt</translation>
    </message>
    <message>
        <source>%1 cannot be played: %2</source>
        <translation>%1 kann nicht abgespielt werden: %2</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ProgressView</name>
    <message>
        <source>Accuracy so far (%)</source>
        <translation>Bisherige Genauigkeit (%)</translation>
    </message>
    <message>
        <source>Accuracy so far</source>
        <translation>Bisherige Genauigkeit</translation>
    </message>
    <message>
        <source>No fold tested yet</source>
        <translation>Noch kein Fold getestet</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::QueueView</name>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Takes the selected job out of the queue, and cancels it if it is running.</source>
        <translation>Nimmt den ausgewählten Job aus der Warteschlange und bricht ihn ab, falls er läuft.</translation>
    </message>
    <message>
        <source>Cancel all</source>
        <translation>Alle abbrechen</translation>
    </message>
    <message>
        <source>Cancels the running job and empties the queue. Finished folds stay in the cache.</source>
        <translation>Bricht den laufenden Job ab und leert die Warteschlange. Fertige Folds bleiben im Cache.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ReconstructionTab</name>
    <message>
        <source>Tracks</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Rekonstruktion</translation>
    </message>
    <message>
        <source>Error over time</source>
        <translation>Fehler im Zeitverlauf</translation>
    </message>
    <message>
        <source>The error is the energy of what the code misses, as a share of the energy of the scaled frames.</source>
        <translation>Der Fehler ist die Energie dessen, was der Code nicht erfasst, als Anteil an der Energie der skalierten Frames.</translation>
    </message>
    <message>
        <source>Start of the excerpt</source>
        <translation>Beginn des Ausschnitts</translation>
    </message>
    <message>
        <source>A long track is rebuilt %1 seconds at a time.</source>
        <translation>Ein langer Titel wird in Abschnitten von %1 Sekunden rekonstruiert.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Another song…</source>
        <translation>Anderer Titel…</translation>
    </message>
    <message>
        <source>Choose a song to rebuild</source>
        <translation>Titel zum Rekonstruieren wählen</translation>
    </message>
    <message>
        <source>Play the original</source>
        <translation>Original abspielen</translation>
    </message>
    <message>
        <source>The recording itself</source>
        <translation>Die Aufnahme selbst</translation>
    </message>
    <message>
        <source>Play its frames</source>
        <translation>Frames abspielen</translation>
    </message>
    <message>
        <source>The original&apos;s frames, made into sound in the same way as the reconstruction. What this lacks is lost by the transform and not by the dictionaries.</source>
        <translation>Die Frames des Originals, genauso in Klang umgesetzt wie die Rekonstruktion. Was hier fehlt, geht durch die Transformation verloren, nicht durch die Wörterbücher.</translation>
    </message>
    <message>
        <source>Play the reconstruction</source>
        <translation>Rekonstruktion abspielen</translation>
    </message>
    <message>
        <source>The frames as the atoms render them</source>
        <translation>Die Frames, wie die Atome sie wiedergeben</translation>
    </message>
    <message>
        <source>No track chosen</source>
        <translation>Kein Titel gewählt</translation>
    </message>
    <message>
        <source>Rebuilding %1</source>
        <translation>%1 wird rekonstruiert</translation>
    </message>
    <message>
        <source>Error (%)</source>
        <translation>Fehler (%)</translation>
    </message>
    <message>
        <source>Error %1</source>
        <translation>Fehler %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s) used</source>
        <translation>
            <numerusform>%Ln Atom genutzt</numerusform>
            <numerusform>%Ln Atome genutzt</numerusform>
        </translation>
    </message>
    <message>
        <source>The atoms were learnt from this track too</source>
        <translation>Die Atome wurden auch aus diesem Titel gelernt</translation>
    </message>
    <message>
        <source>The atoms were learnt without this file</source>
        <translation>Die Atome wurden ohne diese Datei gelernt</translation>
    </message>
    <message>
        <source>Frames of the original</source>
        <translation>Frames des Originals</translation>
    </message>
    <message>
        <source>Making the sound</source>
        <translation>Klang wird erzeugt</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ResultsPage</name>
    <message>
        <source>No results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>Run an experiment to see its confusion matrix and accuracy here, or drop a saved run.</source>
        <translation>Starten Sie ein Experiment, um hier Konfusionsmatrix und Genauigkeit zu sehen, oder ziehen Sie einen gespeicherten Lauf hierher.</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>Alle Läufe</translation>
    </message>
    <message>
        <source>Back to the run</source>
        <translation>Zurück zum Lauf</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Lists the stored runs.</source>
        <translation>Listet die gespeicherten Läufe auf.</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Tests whether runs really differ, and shows where.</source>
        <translation>Testet, ob sich Läufe wirklich unterscheiden, und zeigt, wo.</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Writes the run as one HTML page that needs no other file.</source>
        <translation>Schreibt den Lauf als eine HTML-Seite, die keine weitere Datei braucht.</translation>
    </message>
    <message>
        <source>Save run…</source>
        <translation>Lauf speichern…</translation>
    </message>
    <message>
        <source>Writes the run as a file that others can open.</source>
        <translation>Schreibt den Lauf als Datei, die andere öffnen können.</translation>
    </message>
    <message>
        <source>Use its settings</source>
        <translation>Einstellungen laden</translation>
    </message>
    <message>
        <source>Makes this run&apos;s method and settings the current experiment.</source>
        <translation>Macht Methode und Einstellungen dieses Laufs zum aktuellen Experiment.</translation>
    </message>
    <message>
        <source>The settings of %1 are in place.</source>
        <translation>Die Einstellungen von %1 sind übernommen.</translation>
    </message>
    <message>
        <source>Use in Live</source>
        <translation>In Live nutzen</translation>
    </message>
    <message>
        <source>Trains this run&apos;s method on all its data.</source>
        <translation>Trainiert die Methode dieses Laufs auf all seinen Daten.</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>Neu verknüpfen…</translation>
    </message>
    <message>
        <source>Finds the run&apos;s data in the folder that it has moved to.</source>
        <translation>Findet die Daten des Laufs in dem Ordner, in den sie verschoben wurden.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>This is the best point of a sweep, chosen on the test folds, so its score is optimistic.</source>
        <translation>Dies ist der beste Punkt einer Messreihe, anhand der Test-Folds gewählt, daher ist sein Ergebnis optimistisch.</translation>
    </message>
    <message>
        <source>This run&apos;s data is no longer at %1</source>
        <translation>Die Daten dieses Laufs liegen nicht mehr unter %1</translation>
    </message>
    <message>
        <source>Save the run as</source>
        <translation>Lauf speichern unter</translation>
    </message>
    <message>
        <source>Save the report as</source>
        <translation>Bericht speichern unter</translation>
    </message>
    <message>
        <source>Where is the data now?</source>
        <translation>Wo liegen die Daten jetzt?</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::RunLibrary</name>
    <message>
        <source>Reading the stored runs</source>
        <translation>Gespeicherte Läufe werden gelesen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stored run(s) cannot be read. The first: %1</source>
        <translation>
            <numerusform>%Ln gespeicherter Lauf ist nicht lesbar: %1</numerusform>
            <numerusform>%Ln gespeicherte Läufe sind nicht lesbar. Der erste: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Storing the run</source>
        <translation>Lauf wird gespeichert</translation>
    </message>
    <message>
        <source>The run could not be stored, so save it elsewhere before you quit. %1</source>
        <translation>Der Lauf konnte nicht gespeichert werden; speichern Sie ihn vor dem Beenden an anderer Stelle. %1</translation>
    </message>
    <message>
        <source>Opening runs</source>
        <translation>Läufe werden geöffnet</translation>
    </message>
    <message>
        <source>Deleting runs</source>
        <translation>Läufe werden gelöscht</translation>
    </message>
    <message>
        <source>Relinking</source>
        <translation>Wird neu verknüpft</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::RunQueue</name>
    <message>
        <source>Point %1 of %2: %3</source>
        <translation>Punkt %1 von %2: %3</translation>
    </message>
    <message>
        <source>The sweep could not be stored: %1</source>
        <translation>Die Messreihe konnte nicht gespeichert werden: %1</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::RunView</name>
    <message>
        <source>Confusion</source>
        <translation>Konfusion</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>ROC and calibration</source>
        <translation>ROC/Kalibrierung</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Literatur</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Diversity</source>
        <translation>Diversität</translation>
    </message>
    <message>
        <source>Trees and rules</source>
        <translation>Bäume/Regeln</translation>
    </message>
    <message>
        <source>Atom usage</source>
        <translation>Atomnutzung</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Scoring the run</source>
        <translation>Lauf wird bewertet</translation>
    </message>
    <message>
        <source>Balanced accuracy is the mean recall of the classes. The majority baseline is the accuracy of always predicting the largest class. Kappa is 0 for guessing and 1 for no mistakes.</source>
        <translation>Die balancierte Genauigkeit ist die mittlere Trefferquote der Klassen. Die Mehrheits-Baseline ist die Genauigkeit, wenn immer die größte Klasse vorhergesagt wird. Kappa ist 0 beim Raten und 1 ohne Fehler.</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::RunsView</name>
    <message>
        <source>Stored runs</source>
        <translation>Gespeicherte Läufe</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Select several runs with Ctrl or Shift to compare them.</source>
        <translation>Wählen Sie mit Strg oder Umschalt mehrere Läufe aus, um sie zu vergleichen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluation</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Balanciert</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Mehrheit</translation>
    </message>
    <message>
        <source>Rename the run</source>
        <translation>Lauf umbenennen</translation>
    </message>
    <message>
        <source>Delete runs</source>
        <translation>Läufe löschen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln run(s) for good?</source>
        <translation>
            <numerusform>%Ln Lauf endgültig löschen?</numerusform>
            <numerusform>%Ln Läufe endgültig löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::SlurmDialog</name>
    <message>
        <source>Write a Slurm script</source>
        <translation>Slurm-Skript schreiben</translation>
    </message>
    <message>
        <source>A folder beside the script</source>
        <translation>Ein Ordner neben dem Skript</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>Shards</translation>
    </message>
    <message>
        <source>The size of the job array, whose tasks divide the tracks and folds. The script reduces it to the limit of the cluster.</source>
        <translation>Die Größe des Job-Arrays, dessen Tasks die Titel und Folds unter sich aufteilen. Das Skript verringert sie auf die Obergrenze des Clusters.</translation>
    </message>
    <message>
        <source>Cores for each</source>
        <translation>Kerne je Shard</translation>
    </message>
    <message>
        <source>The result does not depend on it.</source>
        <translation>Das Ergebnis hängt nicht davon ab.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Where bellbird-cli lies on the cluster.</source>
        <translation>Wo bellbird-cli auf dem Cluster liegt.</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>The folder through which the shards hand on their work.</source>
        <translation>Der Ordner, über den die Shards ihre Arbeit weitergeben.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>The folder for the result and the logs. Drop it on the window afterwards.</source>
        <translation>Der Ordner für das Ergebnis und die Logs. Ziehen Sie ihn danach auf das Fenster.</translation>
    </message>
    <message>
        <source>Replace a different result (--overwrite)</source>
        <translation>Abweichendes Ergebnis ersetzen (--overwrite)</translation>
    </message>
    <message>
        <source>Save script…</source>
        <translation>Skript speichern…</translation>
    </message>
    <message>
        <source>Save the script as</source>
        <translation>Skript speichern unter</translation>
    </message>
    <message>
        <source>Shell script</source>
        <translation>Shell-Skript</translation>
    </message>
    <message>
        <source>Started with “sh FILE” on the cluster, the script submits job arrays for the extraction and the folds, and a job that assembles the result. Every node must see the data and the paths below.</source>
        <translation>Auf dem Cluster mit „sh DATEI“ gestartet, reicht das Skript Job-Arrays für die Extraktion und die Folds ein sowie einen Job, der das Ergebnis zusammensetzt. Jeder Knoten muss die Daten und die folgenden Pfade erreichen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::SongView</name>
    <message>
        <source>Probabilities</source>
        <translation>Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Atom usage</source>
        <translation>Atomnutzung</translation>
    </message>
    <message>
        <source>Members&apos; votes</source>
        <translation>Stimmen der Mitglieder</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Probability (%)</source>
        <translation>Wahrscheinlichkeit (%)</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>At the playhead</source>
        <translation>An der Abspielposition</translation>
    </message>
    <message>
        <source>The whole song</source>
        <translation>Der ganze Titel</translation>
    </message>
    <message>
        <source>The last seconds</source>
        <translation>Die letzten Sekunden</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>Um %1</translation>
    </message>
    <message>
        <source>Class dictionary</source>
        <translation>Klassenwörterbuch</translation>
    </message>
    <message>
        <source>Share of the code (%)</source>
        <translation>Anteil am Code (%)</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::SweepEditor</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a learning curve</source>
        <translation>Lernkurve hinzufügen</translation>
    </message>
    <message>
        <source>Sweeps the share of the training songs that is used. The test folds stay the same.</source>
        <translation>Variiert den verwendeten Anteil der Trainingsstücke. Die Test-Folds bleiben gleich.</translation>
    </message>
    <message>
        <source>Every combination of the values runs on every dataset, with the same folds and repeats.</source>
        <translation>Jede Kombination der Werte läuft auf jedem Datensatz, mit denselben Folds und Wiederholungen.</translation>
    </message>
    <message>
        <source>Add a setting</source>
        <translation>Einstellung hinzufügen</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add a dataset</source>
        <translation>Datensatz hinzufügen</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Files that are chosen together make one dataset.</source>
        <translation>Gemeinsam gewählte Dateien bilden einen Datensatz.</translation>
    </message>
    <message>
        <source>Settings to sweep</source>
        <translation>Zu variierende Einstellungen</translation>
    </message>
    <message>
        <source>%1, tested on %2</source>
        <translation>%1, getestet auf %2</translation>
    </message>
    <message>
        <source>%1 (the open data)</source>
        <translation>%1 (die geöffneten Daten)</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::SweepLibrary</name>
    <message>
        <source>Reading the stored sweeps</source>
        <translation>Gespeicherte Messreihen werden gelesen</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>%1 konnte nicht gelöscht werden.</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::SweepView</name>
    <message numerus="yes">
        <source>%n point(s) failed. The first is %1: %2</source>
        <translation>
            <numerusform>%n Punkt ist fehlgeschlagen, nämlich %1: %2</numerusform>
            <numerusform>%n Punkte sind fehlgeschlagen. Der erste ist %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Opens the selected point&apos;s run on the Results page.</source>
        <translation>Öffnet den Lauf des ausgewählten Punkts auf der Seite „Ergebnisse“.</translation>
    </message>
    <message>
        <source>Use these settings</source>
        <translation>Einstellungen laden</translation>
    </message>
    <message>
        <source>Opens this sweep&apos;s data and settings, to run it again or with more values. Points that are in the cache take no time.</source>
        <translation>Öffnet Daten und Einstellungen dieser Messreihe, um sie erneut oder mit mehr Werten auszuführen. Punkte im Cache kosten keine Zeit.</translation>
    </message>
    <message>
        <source>No sweeps yet</source>
        <translation>Noch keine Messreihen</translation>
    </message>
    <message>
        <source>A sweep runs the experiment for each value of some settings, or on several datasets, and plots the accuracy.</source>
        <translation>Eine Messreihe führt das Experiment für jeden Wert einiger Einstellungen oder auf mehreren Datensätzen aus und trägt die Genauigkeit auf.</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>x-Achse</translation>
    </message>
    <message>
        <source>What runs along the horizontal axis. All else that varies makes the lines.</source>
        <translation>Was auf der x-Achse aufgetragen wird. Alles andere, was variiert, ergibt die Linien.</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Was gezählt wird</translation>
    </message>
    <message>
        <source>Tracks and windows</source>
        <translation>Titel und Fenster</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Whiskers of one standard deviation over the folds.</source>
        <translation>Fehlerbalken von einer Standardabweichung über die Folds.</translation>
    </message>
    <message>
        <source>Delete this sweep&apos;s figure and table? Its runs stay on the Results page.</source>
        <translation>Diagramm und Tabelle dieser Messreihe löschen? Ihre Läufe bleiben auf der Seite „Ergebnisse“.</translation>
    </message>
    <message>
        <source>Take this sweep off the list? Its files stay where they are.</source>
        <translation>Diese Messreihe aus der Liste entfernen? Ihre Dateien bleiben, wo sie sind.</translation>
    </message>
    <message>
        <source>Delete the sweep</source>
        <translation>Messreihe löschen</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::Task</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Nicht genug Arbeitsspeicher.</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::TrackPane</name>
    <message>
        <source>%1 is no longer there. If the collection has moved, relink the run.</source>
        <translation>%1 ist nicht mehr vorhanden. Wurde die Sammlung verschoben, verknüpfen Sie den Lauf neu.</translation>
    </message>
    <message>
        <source>A MIDI file has no sound to show or play. Explore shows its notes.</source>
        <translation>Eine MIDI-Datei hat keinen Klang zum Anzeigen oder Abspielen. „Erkunden“ zeigt ihre Noten.</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Spektrogramm</translation>
    </message>
    <message>
        <source>Play this track</source>
        <translation>Titel abspielen</translation>
    </message>
    <message>
        <source>Choose a track to see it. A double click or Enter plays it.</source>
        <translation>Wählen Sie einen Titel, um ihn zu sehen. Doppelklick oder Eingabetaste spielt ihn ab.</translation>
    </message>
    <message>
        <source>This is a row of a feature file, so there is no sound to show or play.</source>
        <translation>Dies ist eine Zeile einer Merkmalsdatei, es gibt also keinen Klang zum Anzeigen oder Abspielen.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::TrackPictures</name>
    <message>
        <source>Choose or drop a track</source>
        <translation>Titel wählen oder hierher ziehen</translation>
    </message>
    <message>
        <source>Analysing %1</source>
        <translation>%1 wird analysiert</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::TrackView</name>
    <message>
        <source>Tracks</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Same zoom</source>
        <translation>Gleicher Zoom</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Darstellungen</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Rhythm</source>
        <translation>Rhythmus</translation>
    </message>
    <message>
        <source>Notes and chords</source>
        <translation>Noten und Akkorde</translation>
    </message>
    <message>
        <source>Keeps this track on the left, and shows the next one that you choose or drop beside it.</source>
        <translation>Behält diesen Titel links und zeigt daneben den nächsten, den Sie wählen oder hierher ziehen.</translation>
    </message>
    <message>
        <source>Shows the same stretch of time in both tracks.</source>
        <translation>Zeigt in beiden Titeln denselben Zeitabschnitt.</translation>
    </message>
    <message>
        <source>Look and listen</source>
        <translation>Sehen und hören</translation>
    </message>
    <message>
        <source>Drop a song or a folder of music to see its spectrum, rhythm, notes and chords.</source>
        <translation>Ziehen Sie einen Titel oder einen Musikordner hierher, um Spektrum, Rhythmus, Noten und Akkorde zu sehen.</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::TracksView</name>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Narrows the list only. Exclude what experiments should not use.</source>
        <translation>Filtert nur die Liste. Schließen Sie aus, was Experimente nicht verwenden sollen.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Relabelled</source>
        <translation>Umgelabelt</translation>
    </message>
    <message>
        <source>Flagged by the audit</source>
        <translation>Mit Befund</translation>
    </message>
    <message>
        <source>Without a label</source>
        <translation>Ohne Label</translation>
    </message>
    <message>
        <source>%L1 shown</source>
        <translation>%L1 angezeigt</translation>
    </message>
    <message>
        <source>%L1 of %L2 selected</source>
        <translation>%L1 von %L2 ausgewählt</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::Workbench</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>The settings of %1 are in place.</source>
        <translation>Die Einstellungen von %1 sind übernommen.</translation>
    </message>
    <message>
        <source>The settings are in place, but their data could not be opened:</source>
        <translation>Die Einstellungen sind übernommen, aber ihre Daten ließen sich nicht öffnen:</translation>
    </message>
    <message>
        <source>Composing the demo</source>
        <translation>Demo wird komponiert</translation>
    </message>
    <message numerus="yes">
        <source>Trained on %Ln track(s) and saved as %1</source>
        <translation>
            <numerusform>Auf %Ln Titel trainiert und als %1 gespeichert</numerusform>
            <numerusform>Auf %Ln Titeln trainiert und als %1 gespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>Training the model %1</source>
        <translation>Modell %1 wird trainiert</translation>
    </message>
    <message>
        <source>Training on all the data</source>
        <translation>Training auf allen Daten</translation>
    </message>
    <message>
        <source>Extracting features</source>
        <translation>Merkmale werden extrahiert</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n feature file(s) to %1</source>
        <translation>
            <numerusform>%n Merkmalsdatei nach %1 geschrieben</numerusform>
            <numerusform>%n Merkmalsdateien nach %1 geschrieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s); the first: %1</source>
        <translation>
            <numerusform>%Ln Problem: %1</numerusform>
            <numerusform>%Ln Probleme; das erste: %1</numerusform>
        </translation>
    </message>
</context>
</TS>
