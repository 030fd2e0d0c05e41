"""Heroes and the party: wounds, equipment, ranks, skill trees and the history."""
