// Prints a line for each C# file in a folder: its name, a tab, and its first syntax error if any.
using System;
using System.IO;
using System.Linq;
using Microsoft.CodeAnalysis.CSharp;

// The version that .NET 6, the oldest that Pulumi's SDKs target, comes with.
var options = new CSharpParseOptions(LanguageVersion.CSharp10);
foreach (var file in Directory.GetFiles(args[0], "*.cs"))
{
    var tree = CSharpSyntaxTree.ParseText(File.ReadAllText(file), options);
    var name = Path.GetFileNameWithoutExtension(file);
    Console.WriteLine($"{name}\t{tree.GetDiagnostics().FirstOrDefault()}");
}
